package org.namecheck.internal.spec.slots;

import static org.namecheck.internal.spec.Declaration.change;
import static org.namecheck.internal.spec.Declaration.query;
import static org.namecheck.internal.spec.Shape.BOOLEAN;
import static org.namecheck.internal.spec.Shape.INTEGER;
import static org.namecheck.internal.spec.Shape.NULL;
import static org.namecheck.internal.spec.Shape.STRING;
import static org.namecheck.internal.spec.Shape.list;
import static org.namecheck.internal.spec.Shape.pair;

import java.util.List;
import java.util.Map;
import org.namecheck.api.Slots;
import org.namecheck.api.Slots.Initarg;
import org.namecheck.api.Slots.SlotNames;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Declaration;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Shape;

/** The operations on classes and their instances. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration never changes.
public enum SlotOperation implements Operation {
    DEFCLASS(change(Is.CLASS.asNew(), Is.STORAGE, Is.SUPERCLASSES, Is.SLOTS).refuses("metaclass", "inconsistent")),
    PRECEDENCE(query(Is.CLASS).replies(list("a list of strings", STRING))),
    ALLOCATE_INSTANCE(change(Is.INSTANCE.asNew(), Is.CLASS)),
    MAKE_INSTANCE(change(Is.INSTANCE.asNew(), Is.CLASS, Is.INITARGS).refuses("invalid-initarg")),
    SHARED_INITIALIZE(
            change(Is.INSTANCE, Parameter.listOf("slot names", Is.SLOT).or(true), Is.INITARGS)),
    REINITIALIZE_INSTANCE(change(Is.INSTANCE, Is.INITARGS).refuses("invalid-initarg")),
    SLOT_VALUE(query(Is.INSTANCE, Is.SLOT).replies(INTEGER).refuses("unbound", "missing")),
    SET_SLOT_VALUE(change(Is.INSTANCE, Is.SLOT, Is.VALUE).refuses("missing")),
    SLOT_BOUNDP(query(Is.INSTANCE, Is.SLOT).replies(BOOLEAN).refuses("missing")),
    SLOT_MAKUNBOUND(change(Is.INSTANCE, Is.SLOT).refuses("missing")),
    DESCRIBE(query(Is.INSTANCE).replies(Is.DESCRIPTION)),
    EVALUATED(change().replies(list("a list of integers", INTEGER))),
    CELLS(query(Is.INSTANCE).replies(INTEGER)),
    DEFCLASS_WITH_DEFAULTS(change(Is.CLASS.asNew(), Is.STORAGE, Is.SUPERCLASSES, Is.SLOTS, Is.DEFAULTS)
            .refuses("metaclass", "inconsistent")),
    REDEFINE_CLASS(change(Is.CLASS, Is.SUPERCLASSES, Is.SLOTS, Is.DEFAULTS).refuses("inconsistent")),
    CHANGE_CLASS(change(Is.INSTANCE, Is.CLASS, Is.INITARGS).refuses("invalid-initarg")),
    WATCH(change(Is.INSTANCE)),
    TRAP(change(Is.INSTANCE, Is.VALUE)),
    HOOK_CALLS(change(Is.INSTANCE).replies(list("a list of lists", new Shape("a list", List.class::isInstance))));

    /** How vector storage is written. */
    public static final String VECTOR = "vector";

    /** How hash storage is written. */
    public static final String HASH = "hash";

    public static final Flag HASH_CLASSES = Flag.optOut("hash_classes", "there are no hash classes");
    public static final Flag SPARSE_TABLES =
            Flag.optOut("sparse_tables", "a table may keep a cell for an unbound slot");
    public static final Flag EARLY_SHARED_INITFORMS = Flag.optOut(
            "early_shared_initforms", "a shared slot's initform may wait for an instance to be initialized");
    public static final Flag IGNORES_UNKNOWN_SLOT_NAMES =
            Flag.optOut("ignores_unknown_slot_names", "shared_initialize takes only the names of slots");
    public static final Flag REFUSES_CYCLES = Flag.optIn("refuses_cycles");

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "slots", values(), Slots.class, slots -> new SlotBinding<>((Slots<?, ?>) slots))
            .withFlags(HASH_CLASSES, SPARSE_TABLES, EARLY_SHARED_INITFORMS, IGNORES_UNKNOWN_SLOT_NAMES, REFUSES_CYCLES)
            .amendingOffer((slots, offer) -> completed(offer));

    private final Declaration declaration;

    SlotOperation(Declaration declaration) {
        this.declaration = declaration;
    }

    @Override
    public Declaration declaration() {
        return declaration;
    }

    @Override
    public List<? extends Capability> alsoNeeds(Call call) {
        return switch (this) {
            case DEFCLASS, DEFCLASS_WITH_DEFAULTS -> HASH.equals(call.value(1)) ? List.of(HASH_CLASSES) : List.of();
            case REDEFINE_CLASS -> defaults(call).isEmpty() ? List.of() : List.of(DEFCLASS_WITH_DEFAULTS);
            case WATCH -> List.of(DESCRIBE);
            default -> List.of();
        };
    }

    /** Adds the logs, which the binding keeps. */
    private static Offer completed(Offer plain) {
        Offer offer = plain.has(DEFCLASS) ? plain.with(EVALUATED) : plain;

        return offer.has(WATCH) || offer.has(TRAP) ? offer.with(HOOK_CALLS) : offer;
    }

    /** Returns the default initargs of a call that defines or redefines a class. */
    public static List<Initarg> defaults(Call call) {
        return call.operation() == DEFCLASS ? List.of() : initargs(call);
    }

    /** Returns the initargs of a call that takes them. They always come last. */
    public static List<Initarg> initargs(Call call) {
        return call.<List<?>>list(call.arguments().size() - 1).stream()
                .map(pair -> new Initarg((String) pair.get(0), (Long) pair.get(1)))
                .toList();
    }

    /** Returns the slots that a {@code shared_initialize} call names. */
    public static SlotNames slotNames(Call call) {
        return call.value(1) instanceof List ? new SlotNames(false, call.list(1)) : SlotNames.ALL;
    }

    static final class Is {
        static final Shape DESCRIPTION = new Shape(
                "an object of integers and nulls",
                value -> value instanceof Map<?, ?> slots
                        && slots.values().stream().allMatch(INTEGER.or(NULL).fits()));
        static final Parameter CLASS = Parameter.handle("class");
        static final Parameter SUPERCLASSES = Parameter.listOf("superclasses", CLASS);
        static final Parameter INSTANCE = Parameter.handle("instance").plainFrom('i');
        static final Parameter SLOT = Parameter.text("slot").plainFrom('x');
        static final Parameter VALUE = Parameter.integer("value");
        static final Parameter STORAGE = new Parameter(
                        "storage", "\"vector\" or \"hash\"", v -> VECTOR.equals(v) || HASH.equals(v))
                .plainest(VECTOR);
        static final Parameter SLOTS = new Parameter(
                "slots",
                "a list of {\"name\":STRING,\"initargs\":[STRING,...]} with distinct names,"
                        + " each with an optional \"initform\":INTEGER and \"shared\":true",
                SlotDeclaration::areWellFormed);
        static final Parameter INITARGS = Parameter.listOf(
                "initargs",
                new Parameter(
                        "initarg",
                        "[STRING,INTEGER]",
                        v -> v instanceof List<?> pair
                                && pair.size() == 2
                                && SLOT.accepts().test(pair.get(0))
                                && VALUE.accepts().test(pair.get(1))));

        static final Parameter DEFAULTS = new Parameter(
                "defaults",
                INITARGS.wanted() + ", with distinct names",
                v -> INITARGS.accepts().test(v)
                        && v instanceof List<?> pairs
                        && pairs.stream()
                                        .map(pair -> ((List<?>) pair).get(0))
                                        .distinct()
                                        .count()
                                == pairs.size());

        private Is() {}
    }
}
