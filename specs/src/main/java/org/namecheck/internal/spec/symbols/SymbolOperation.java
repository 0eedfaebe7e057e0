package org.namecheck.internal.spec.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.namecheck.api.Symbols;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;

/** The operations on IDs and symbols. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum SymbolOperation implements Operation {
    INTERN(Is.SYMBOL, Is.NAME),
    ID2NAME(Is.SYMBOL),
    NAME_OF(Is.NUMBER),
    SAME(Is.SYMBOL, Is.SYMBOL),
    SCOPE(Is.SYMBOL),
    ATTRSET(Is.SYMBOL, Is.SYMBOL),
    STR_INTERN(Is.SYMBOL, Is.STRING),
    SYM_TO_S(Is.SYMBOL);

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "symbols", values(), Symbols.class, SymbolBinding::new)
            .amendingOffer((symbols, offer) -> offer.has(INTERN) || offer.has(STR_INTERN) ? offer.with(SAME) : offer);

    private final List<Parameter> parameters;

    SymbolOperation(Parameter... parameters) {
        this.parameters = List.of(parameters);
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    private static final class Is {
        static final Parameter SYMBOL = Parameter.handle("symbol");
        static final Parameter NUMBER = Parameter.integer("number", 0, Integer.MAX_VALUE);

        // Both are of one sort, so that the shrinker renames a name in `intern` and `str_intern` together.
        static final Parameter STRING = new Parameter(
                "name",
                "a string of whole Unicode characters other than \"$\" and \"=\"",
                value -> value instanceof String text
                        && !text.equals("$")
                        && !text.equals("=")
                        && UTF_8.newEncoder().canEncode(text));
        static final Parameter NAME = new Parameter(
                "name",
                STRING.wanted() + ", not empty and without NUL",
                STRING.accepts().and(Parameter.text("name").accepts()).and(value -> !"".equals(value)));
    }
}
