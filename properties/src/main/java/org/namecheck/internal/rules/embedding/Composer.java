package org.namecheck.internal.rules.embedding;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/**
 * Writes terms from the top down: the value comes first, a form splits it into the values of its parts, and so on.
 *
 * @param palette the forms that parts may take
 * @param depth how many more forms may nest below this one
 */
record Composer(Draw draw, List<Form> palette, int depth) {
    private static final String THEN = " -- ";

    /** Integers below this leave a 64-bit word room for the steps in between. */
    private static final BigInteger NARROW = BigInteger.valueOf(3).shiftLeft(61);

    /** Returns a whole program of that form, unless what comes of it is beyond the target. */
    Optional<Term> program(Form form) {
        return term(form, form.sample().apply(draw));
    }

    Dice dice() {
        return draw.dice;
    }

    /**
     * Fills in a template whose holes run once each from left to right, those of its definitions last. The
     * definitions are what stands before {@code " -- "}.
     *
     * <p>{@code _N} becomes a fresh number. {@code %a}, {@code %b} and so on give the operands, or anything where none
     * is given. {@code %v} gives the value itself, {@code %t} something true, {@code %f} nil or false. {@code %r} raises
     * an error of class {@code %E}. {@code %m} and {@code %n} print a mark. So do {@code %x} and {@code %y}, which must
     * not run.
     */
    Term write(Value value, String template, Value... operands) {
        int split = Math.max(0, template.indexOf(THEN));
        String trace = holes(template.substring(split) + template.substring(0, split));
        return traced(value, template, trace.replace("x", "").replace("y", ""), operands);
    }

    /** As {@link #write}, with the holes that run listed in order. */
    Term traced(Value value, String template, String trace, Value... operands) {
        Value.Raised error = value instanceof Value.Raised raised ? raised : draw.error();
        Map<Character, Term> parts = new TreeMap<>();
        for (char hole : holes(template).toCharArray()) {
            parts.computeIfAbsent(hole, unused -> switch (hole) {
                case 'v' -> part(value);
                case 't' -> part(draw.truthy());
                case 'f' -> part(draw.falsy());
                case 'r' -> part(error);
                case 'm', 'n', 'x', 'y' -> mark();
                default -> part(hole - 'a' < operands.length ? operands[hole - 'a'] : draw.value());
            });
        }
        String number = String.valueOf(draw.fresh());
        String source = draw.laidOut(template).replace("_N", number).replace("%E", error.errorClass());
        int split = source.indexOf(THEN);
        String definitions = split < 0 ? "" : source.substring(0, split);
        String expression = split < 0 ? source : source.substring(split + THEN.length());
        return new Term(numbered(draw.forTarget(value), number), definitions, expression, parts, trace, "", null);
    }

    private Optional<Term> term(Form form, Value value) {
        return Optional.of(form.writer().apply(this, value))
                .filter(term -> draw.mayUse(term.definitions() + " " + term.template()))
                .filter(term -> dice().offers(EmbeddingOperation.BIG_INTEGERS) || isNarrow(term))
                .map(term -> term.orPlainer(() -> draw.plainly(plain -> new Composer(plain, palette, 0).program(form))
                        .flatMap(Optional::stream)));
    }

    private static boolean isNarrow(Term term) {
        return isNarrow(term.value()) && term.parts().values().stream().allMatch(Composer::isNarrow);
    }

    private static boolean isNarrow(Value value) {
        return value instanceof Value.Items array
                ? array.items().stream().allMatch(Composer::isNarrow)
                : !(value instanceof Value.Int integer)
                        || integer.number().abs().compareTo(NARROW) < 0;
    }

    private Term part(Value value) {
        if (draw.isPlain() || depth < 0) {
            return Term.literal(value);
        }
        Composer below = new Composer(draw, palette, depth - 1);
        if (dice().percent(20)) {
            // A mark shows whether the part ran, how often, and in which order.
            return below.write(value, "%m; %v");
        }
        if (depth == 0 || dice().percent(55)) {
            return Term.literal(value);
        }
        List<Form> fitting =
                palette.stream().filter(form -> form.gives().test(value)).toList();
        return fitting.isEmpty()
                ? Term.literal(value)
                : below.term(dice().pick(fitting), value).orElseGet(() -> Term.literal(value));
    }

    private Term mark() {
        int number = draw.fresh();
        return Term.printing(Value.NIL, "puts 'm" + number + "'", "m" + number + "\n");
    }

    private static Value numbered(Value value, String number) {
        if (value instanceof Value.Raised raised) {
            return new Value.Raised(raised.errorClass().replace("_N", number));
        }
        return value instanceof Value.Word word ? new Value.Word(word.literal().replace("_N", number)) : value;
    }

    private static String holes(String template) {
        return Term.HOLE.matcher(template).results().map(hole -> hole.group(1)).collect(joining());
    }
}
