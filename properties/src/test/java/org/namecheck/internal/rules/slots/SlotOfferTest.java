package org.namecheck.internal.rules.slots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.namecheck.api.Implementation;
import org.namecheck.api.Refusal;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.Redefinition;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.slots.TrappingSlots;
import org.namecheck.internal.reference.slots.UpdatingSlots;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.slots.SlotOperation;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** A correct CLOS that declines a policy by its flag raises no alarm, and loses only the rules that rest on it. */
class SlotOfferTest {
    /** It differs from the reference in every way that a flag allows, but for hash classes. */
    private static class Lazy extends UpdatingSlots {
        Lazy() {
            super(new Redefinition() {
                @Override
                protected void initializeSharedSlot(SlotClass type, EffectiveSlot slot) {}
            });
        }

        @Override
        public void sharedInitialize(Instance instance, SlotNames names, List<Initarg> initargs) {
            names.names().forEach(name -> findSlot(instance, name));
            super.sharedInitialize(instance, names, initargs);
        }

        @Override
        public long cells(Instance instance) {
            return instance.wrapper().slots().size();
        }

        @Override
        public Map<String, Boolean> offerFlags() {
            return Map.of("early_shared_initforms", false, "ignores_unknown_slot_names", false, "sparse_tables", false);
        }
    }

    private static class VectorsOnly extends TrappingSlots {
        @Override
        public SlotClass defclassWithDefaults(
                String name,
                Storage storage,
                List<SlotClass> superclasses,
                List<Slot> slots,
                List<DefaultInitarg> defaults) {
            if (storage == Storage.HASH) {
                throw new Refusal("unsupported");
            }
            return super.defclassWithDefaults(name, storage, superclasses, slots, defaults);
        }

        @Override
        public Map<String, Boolean> offerFlags() {
            return Map.of("hash_classes", false);
        }

        /** It does not offer to refuse a cycle, so it must be sent none. */
        @Override
        public void redefineClass(
                SlotClass type, List<SlotClass> superclasses, List<Slot> slots, List<DefaultInitarg> defaults) {
            assertThat(superclasses)
                    .noneMatch(superclass -> superclass.precedence().contains(type));
            super.redefineClass(type, superclasses, slots, defaults);
        }
    }

    @Test
    void aClosMayHaveNoHashClasses() {
        assertThat(notHolding(VectorsOnly::new))
                .containsOnlyKeys(
                        "slots.storage.invisible",
                        "slots.redefine.cycle-refused",
                        "slots.storage.sparse",
                        "slots.metaclass.vector-under-hash",
                        "slots.metaclass.hash-under-vector",
                        "slots.change-class.takes-storage")
                .allSatisfy((id, status) -> assertThat(status).isEqualTo(Status.UNSUPPORTED));
    }

    @Test
    void aClosNeedDoNoMoreThanTheStandardSays() {
        assertThat(notHolding(Lazy::new))
                .containsOnlyKeys(
                        "slots.storage.sparse",
                        "slots.initialize.ignores-unknown",
                        "slots.redefine.cycle-refused",
                        "slots.shared.initform-at-defclass",
                        "slots.change-class.takes-storage",
                        "slots.trap.missing",
                        "slots.trap.unbound")
                .allSatisfy((id, status) -> assertThat(status).isEqualTo(Status.UNSUPPORTED));
    }

    @Test
    void aClassWrittenForTheFirstReleaseIsOfferedNothingNew() {
        ReferenceSlots plain = new ReferenceSlots() {
            @SuppressWarnings("unused") // It has only to compile.
            int changeClass(Instance instance, SlotClass type, List<Initarg> initargs) {
                throw new AssertionError("this is no operation");
            }
        };
        assertThat(SlotOperation.COMPONENT.offerOf(plain).operations())
                .hasSize(13)
                .doesNotContain("change_class");
    }

    private static Map<String, Status> notHolding(Supplier<ReferenceSlots> slots) {
        try (Target target =
                new InProcessTarget(Implementation.of("slots", List.of(slots)), Settings.DEFAULT_TIMEOUT)) {
            Checker checker = new Checker(Rules.BOOK, target, Settings.seeded(1));
            Checker brief = new Checker(Rules.BOOK, target, new Settings(1, OptionalInt.of(25), true));
            return SlotRules.all().stream()
                    .map(rule -> (rule.isLong() ? brief : checker).check(rule))
                    .filter(result -> result.status() != Status.HOLDS)
                    .collect(Collectors.toMap(RuleResult::id, RuleResult::status));
        }
    }
}
