package org.namecheck.internal.spec.table;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;

/** The operations on an {@code st_table}. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum TableOperation implements Operation {
    INIT_NUMTABLE(Is.TABLE, Is.SIZE),
    INIT_STRTABLE(Is.TABLE, Is.SIZE),
    INIT_TABLE(Is.TABLE, Is.SIZE, Is.MODULUS, Is.SPREAD, Is.BIAS),
    INSERT(Is.TABLE, Is.KEY, Is.VALUE),
    ADD_DIRECT(Is.TABLE, Is.KEY, Is.VALUE),
    LOOKUP(Is.TABLE, Is.KEY),
    IS_MEMBER(Is.TABLE, Is.KEY),
    DELETE(Is.TABLE, Is.KEY),
    DELETE_SAFE(Is.TABLE, Is.KEY),
    CLEANUP_SAFE(Is.TABLE),
    FOREACH(Is.TABLE, Is.PLAN),
    COPY(Is.TABLE, Is.TABLE),
    FREE(Is.TABLE),
    NUM_ENTRIES(Is.TABLE),
    NUM_BINS(Is.TABLE),
    CALLS;

    /** How the sentinel is written. */
    public static final String NEVER = "never";

    /** The flag that an offer turns off if deletion cannot hand back the stored key. */
    public static final String STORED_KEYS = "stored_keys";

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "table", values(), Tables.class, tables -> new TableBinding<>((Tables<?>) tables))
            .amendingOffer(TableBinding::amend);

    private final List<Parameter> parameters;

    TableOperation(Parameter... parameters) {
        this.parameters = List.of(parameters);
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public Stream<Operation> nestedIn(Call call) {
        return this == FOREACH && new Plan(call).deletesSafely() ? Stream.of(DELETE_SAFE) : Stream.empty();
    }

    private static final class Is {
        static final Parameter TABLE = Parameter.handle("table").plainFrom('t');
        static final Parameter SIZE = Parameter.integer("size", 0, 1 << 20).or(null);
        static final Parameter MODULUS = Parameter.integer("modulus", 1, Parameter.MAX_INTEGER);
        static final Parameter SPREAD = Parameter.integer("spread", 1, Parameter.MAX_INTEGER);
        static final Parameter BIAS = Parameter.integer("bias", Integer.MIN_VALUE, Integer.MAX_VALUE);
        static final Parameter KEY = new Parameter(
                "key",
                "an integer, or a string without NUL other than \"never\"",
                Parameter.integer("key")
                        .accepts()
                        .or(Parameter.text("key").accepts())
                        .and(key -> !NEVER.equals(key)));
        static final Parameter VALUE =
                Parameter.integer("value", 1, Parameter.MAX_INTEGER).or(NEVER);
        static final Parameter PLAN = Parameter.listOf(
                "plan",
                new Parameter("step", "[key,\"stop\"], [key,\"delete\"] or [key,\"delete_safe\",key]", Is::step));

        private static boolean step(@Nullable Object value) {
            if (!(value instanceof List<?> step)
                    || step.size() < 2
                    || !KEY.accepts().test(step.get(0))) {
                return false;
            }
            return "delete_safe".equals(step.get(1))
                    ? step.size() == 3 && KEY.accepts().test(step.get(2))
                    : step.size() == 2 && ("stop".equals(step.get(1)) || "delete".equals(step.get(1)));
        }
    }
}
