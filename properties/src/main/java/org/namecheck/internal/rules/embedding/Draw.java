package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.spec.embedding.EmbeddingOperation.BARE_NAME_ERRORS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.BIG_INTEGERS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.EXITS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.FINALIZERS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.LOADS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.THREADS;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.spec.Flag;

/** The random values and fresh names of one case. */
final class Draw {
    /** Where a Fixnum ends on 32 and 64 bits, and where a machine word does. */
    static final List<Integer> EDGES = List.of(30, 31, 32, 62, 63, 64, 100);

    /** What a program must not say to a target that turns the flag off. */
    private static final Map<Flag, Pattern> WORDS = Map.of(
            THREADS, Pattern.compile("\\bThread\\b"),
            EXITS, Pattern.compile("\\b(exit|at_exit|END|trap|SystemExit)\\b"),
            FINALIZERS, Pattern.compile("define_finalizer"),
            LOADS, Pattern.compile("\\b(load|LoadError)\\b"));

    private static final String CHARACTERS = "abcxyzAZ019 _-+.,:;(){}[]@$'\"\\\n\t";

    final Dice dice;
    private final boolean plain;
    private final AtomicInteger names;

    /** How many sources in a hundred keep their semicolons. */
    private final int semicolons;

    Draw(Dice dice) {
        this(dice, false, new AtomicInteger(), 40);
    }

    private Draw(Dice dice, boolean plain, AtomicInteger names, int semicolons) {
        this.dice = dice;
        this.plain = plain;
        this.names = names;
        this.semicolons = semicolons;
    }

    Draw laidOutWith(boolean lineBreaks) {
        return new Draw(dice, plain, names, lineBreaks ? 0 : 100);
    }

    /** Returns a few more attempts at something, with small values only. Shrinking makes values plain this way. */
    <T> Stream<T> plainly(Function<Draw, T> recipe) {
        return Stream.generate(() -> recipe.apply(new Draw(dice, true, names, 100)))
                .limit(20);
    }

    /** Returns whether the target has every feature that the source names. */
    boolean mayUse(String source) {
        return WORDS.entrySet().stream()
                .allMatch(words -> dice.offers(words.getKey())
                        || !words.getValue().matcher(source).find());
    }

    /** Returns what the target gives where C Ruby gives that. */
    Value forTarget(Value value) {
        return value.equals(Value.UNDEFINED_NAME) && !dice.offers(BARE_NAME_ERRORS)
                ? new Value.Raised("NoMethodError")
                : value;
    }

    boolean isPlain() {
        return plain;
    }

    /** Returns a number that no name in the case ends with yet. */
    int fresh() {
        return names.incrementAndGet();
    }

    /** Returns a count from min to max; a plain one is near min. */
    int count(int min, int max) {
        return dice.between(min, plain ? Math.min(max, min + 1) : max);
    }

    <T> List<T> several(int min, int max, Supplier<T> item) {
        return Stream.generate(item).limit(count(min, max)).toList();
    }

    /** Returns the source with its statements ended by semicolons, as given, or by line breaks. */
    String laidOut(String source) {
        return dice.percent(semicolons) ? source : source.replace("; ", "\n");
    }

    BigInteger integer() {
        if (plain || dice.percent(55)) {
            return BigInteger.valueOf(plain ? dice.between(-3, 5) : dice.between(-20, 20));
        }
        // The product of two must fit too.
        List<Integer> edges = dice.offers(BIG_INTEGERS) ? EDGES : List.of(30, 31);
        BigInteger large = BigInteger.ONE.shiftLeft(dice.pick(edges)).add(BigInteger.valueOf(dice.between(-2, 2)));
        return dice.percent(50) ? large : large.negate();
    }

    String text() {
        String characters = plain ? "ab" : CHARACTERS;
        return String.join("", several(0, 6, () -> String.valueOf(characters.charAt(dice.below(characters.length())))));
    }

    Value.Items items() {
        return new Value.Items(several(0, 3, this::value));
    }

    /** Returns any value but an error. */
    Value value() {
        return plain || dice.percent(80) ? truthy() : falsy();
    }

    Value truthy() {
        return switch (plain ? 0 : dice.below(8)) {
            case 0, 1, 2 -> new Value.Int(integer());
            case 3, 4 -> new Value.Text(text());
            case 5 -> new Value.Word(dice.oneOf(":a", ":name", ":Name", ":a_1", ":end", ":ok?"));
            case 6 -> items();
            default -> new Value.Truth(true);
        };
    }

    Value falsy() {
        return dice.oneOf(Value.NIL, new Value.Truth(false));
    }

    /** Returns a StandardError of a class that has no subclass among the others. */
    Value.Raised error() {
        return new Value.Raised(dice.oneOf("RuntimeError", "ArgumentError", "TypeError", "ZeroDivisionError"));
    }
}
