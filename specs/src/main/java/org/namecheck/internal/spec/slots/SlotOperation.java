package org.namecheck.internal.spec.slots;

import java.util.List;
import org.namecheck.api.Slots;
import org.namecheck.api.Slots.Initarg;
import org.namecheck.api.Slots.SlotNames;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;

/** The operations on classes and their instances. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum SlotOperation implements Operation {
    DEFCLASS(Is.CLASS, Is.STORAGE, Parameter.listOf("superclasses", Is.CLASS), Is.SLOTS),
    PRECEDENCE(Is.CLASS),
    ALLOCATE_INSTANCE(Is.INSTANCE, Is.CLASS),
    MAKE_INSTANCE(Is.INSTANCE, Is.CLASS, Is.INITARGS),
    SHARED_INITIALIZE(Is.INSTANCE, Parameter.listOf("slot names", Is.SLOT).or(true), Is.INITARGS),
    REINITIALIZE_INSTANCE(Is.INSTANCE, Is.INITARGS),
    SLOT_VALUE(Is.INSTANCE, Is.SLOT),
    SET_SLOT_VALUE(Is.INSTANCE, Is.SLOT, Is.VALUE),
    SLOT_BOUNDP(Is.INSTANCE, Is.SLOT),
    SLOT_MAKUNBOUND(Is.INSTANCE, Is.SLOT),
    DESCRIBE(Is.INSTANCE),
    EVALUATED,
    CELLS(Is.INSTANCE);

    /** How vector storage is written. */
    public static final String VECTOR = "vector";

    /** How hash storage is written. */
    public static final String HASH = "hash";

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "slots", values(), Slots.class, slots -> new SlotBinding<>((Slots<?, ?>) slots))
            .amendingOffer((slots, offer) -> offer.has(DEFCLASS) ? offer.with(EVALUATED) : offer);

    private final List<Parameter> parameters;

    SlotOperation(Parameter... parameters) {
        this.parameters = List.of(parameters);
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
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
        static final Parameter CLASS = Parameter.handle("class");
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
                Declaration::areWellFormed);
        static final Parameter INITARGS = Parameter.listOf(
                "initargs",
                new Parameter(
                        "initarg",
                        "[STRING,INTEGER]",
                        v -> v instanceof List<?> pair
                                && pair.size() == 2
                                && SLOT.accepts().test(pair.get(0))
                                && VALUE.accepts().test(pair.get(1))));

        private Is() {}
    }
}
