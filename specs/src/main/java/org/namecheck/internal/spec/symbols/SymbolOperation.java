package org.namecheck.internal.spec.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.namecheck.internal.spec.Declaration.change;
import static org.namecheck.internal.spec.Declaration.query;
import static org.namecheck.internal.spec.Shape.BOOLEAN;
import static org.namecheck.internal.spec.Shape.INTEGER;
import static org.namecheck.internal.spec.Shape.NULL;
import static org.namecheck.internal.spec.Shape.STRING;
import static org.namecheck.internal.spec.Shape.oneOf;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.api.Symbols;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Declaration;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Shape;

/** The operations on IDs and symbols. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration never changes.
public enum SymbolOperation implements Operation {
    INTERN(change(Is.SYMBOL.asNew(), Is.NAME).replies(Is.ID)),
    ID2NAME(query(Is.SYMBOL).replies(STRING.or(NULL))),
    NAME_OF(query(Is.NUMBER).replies(STRING.or(NULL))),
    SAME(query(Is.SYMBOL, Is.SYMBOL).replies(BOOLEAN)),
    SCOPE(query(Is.SYMBOL).replies(oneOf((Object[]) Symbols.Scope.values()))),
    ATTRSET(change(Is.SYMBOL.asNew(), Is.SYMBOL).replies(Is.ID)),
    STR_INTERN(change(Is.SYMBOL.asNew(), Is.STRING).replies(Is.ID).refuses("empty", "nul")),
    SYM_TO_S(query(Is.SYMBOL).replies(STRING)),
    KEEP_STRING(change(Is.KEPT.asNew(), Is.SYMBOL)),
    READ_STRING(query(Is.KEPT).replies(STRING)),
    TO_SYM(change(Is.SYMBOL.asNew(), Is.STRING)),
    BYTES_TO_SYM(change(Is.SYMBOL.asNew(), Is.BYTES, Is.ENCODING).refuses("invalid")),
    SYM_TO_BYTES(query(Is.SYMBOL).replies(STRING)),
    SYM_ENCODING(query(Is.SYMBOL).replies(STRING)),
    DROP_SYMBOL(change(Is.SYMBOL)),
    COLLECT_SYMBOLS(change()),
    PARALLEL(Race.parallel(SymbolOperation.class)),
    RACE(Race.race(SymbolOperation.class));

    public static final Flag NUMERIC_IDS = Flag.optOut("numeric_ids", "an interned name is an object, not a number");
    public static final Flag LONG_NAMES = Flag.optOut("long_names", "the length of a name has a limit");

    public static final Flag COLLECTS_NAMES = Flag.optIn("collects_names");

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "symbols", values(), Symbols.class, SymbolBinding::new)
            .outlivingCases()
            .withFlags(NUMERIC_IDS, LONG_NAMES, COLLECTS_NAMES)
            .amendingOffer((symbols, offer) -> withImplied(offer));

    private final Declaration declaration;

    SymbolOperation(Declaration declaration) {
        this.declaration = declaration;
    }

    @Override
    public Declaration declaration() {
        return declaration;
    }

    @Override
    public List<? extends Capability> alsoNeeds(Call call) {
        if (Race.startsThreads(this)) {
            return Race.of(call).needs();
        }
        boolean isLong = (this == INTERN || this == STR_INTERN || this == TO_SYM) && nameBytes(call) > 4096;
        return isLong ? List.of(LONG_NAMES) : List.of();
    }

    @Override
    public long nameBytes(Call call) {
        return switch (this) {
            case INTERN, STR_INTERN, TO_SYM -> call.text(1).getBytes(UTF_8).length;
            case BYTES_TO_SYM -> call.text(1).length() / 2;
            case PARALLEL, RACE ->
                Race.flattened(call)
                        .mapToLong(inner -> inner.operation().nameBytes(inner))
                        .max()
                        .orElse(0);
            default -> 0;
        };
    }

    /** Adds the operations for which a Java component needs no method. */
    private static Offer withImplied(Offer offer) {
        Offer comparing =
                Stream.of(INTERN, STR_INTERN, TO_SYM, BYTES_TO_SYM).anyMatch(offer::has) ? offer.with(SAME) : offer;
        return offer.has(KEEP_STRING) ? comparing.with(READ_STRING) : comparing;
    }

    private static final class Is {
        static final Shape ID = new Shape(
                "an integer, or null if numeric_ids is false", INTEGER.or(NULL).fits());
        static final Parameter KEPT = Parameter.handle("string").plainFrom('s');
        static final Parameter BYTES = new Parameter(
                "bytes",
                "one byte or more in lower-case hexadecimal",
                value -> value instanceof String hex && hex.length() % 2 == 0 && hex.matches("[0-9a-f]+"));
        static final Shape ENCODINGS = oneOf("UTF-8", "US-ASCII", "ASCII-8BIT", "ISO-8859-1", "EUC-JP", "UTF-16LE");
        static final Parameter ENCODING =
                new Parameter("encoding", ENCODINGS.description(), ENCODINGS.fits()).plainest("UTF-8");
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
