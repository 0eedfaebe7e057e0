package org.namecheck.internal.rules.symbols;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Sort;

/** The sorts of names, and groups of names that are easily confused. Most have a random stem. */
final class SymbolNames {
    private static final String LOWER = "abcdefghijklmnopqrstuvwxyz";
    private static final String WORD = LOWER + LOWER.toUpperCase(Locale.ROOT) + "0123456789__";
    private static final String PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~";
    private static final List<String> SIGILS = List.of("", "@", "@@", "$");
    private static final List<String> ENDINGS = List.of("", "=", "==", "===", "?", "!", "?=", "!=");
    private static final List<String> NOT_ASCII = (Spellings.CAPITALS + Spellings.OTHER_LETTERS)
            .codePoints()
            .mapToObj(Character::toString)
            .toList();

    /** Texts that normalizing, folding case, narrowing a character or trimming would make one. */
    private static final List<List<String>> LOOK_ALIKES = List.of(
            List.of("\u00e9", "e\u0301", "e", "\u00c9"),
            List.of("\u00c5", "\u212b", "A\u030a"),
            List.of("\u00df", "ss", "\ufb01", "fi"),
            List.of("a", "\u0430", "\uff41", "\u0161"),
            List.of("\u3042", "\u3044", "B", "?", "\ufffd"),
            List.of("😀", "😁", "\uf600"),
            List.of("\u00e9", "\u00c3\u00a9"),
            List.of("", " ", "\t", "\n", "_", "\u200b"),
            List.of("1", "01", "10", "1.0"));

    /** A local name such as {@code kT3x}. It has no edge cases, so that it is new even to a table that is never reset. */
    static final Sort<String> LOCAL = Sort.joined(one(LOWER), word(3, 7)).withEdges();

    private static final Sort<String> STEM = Sort.oneOf(LOCAL, LOCAL, LOCAL, LOCAL, one(LOWER));

    /** A name that has a setter in every profile. */
    static final Sort<String> LOCAL_OR_CONST = Sort.joined(
                    Sort.among("", "", "_"), Sort.oneOf(STEM, STEM.map(SymbolNames::capitalized)))
            .withEdges("a", "_a", "A", "_A", "a0", "a_");

    /** A name whose scope is the same in every profile. */
    static final Sort<String> WELL_FORMED = Sort.oneOf(
                    Sort.joined(Sort.among(SIGILS), LOCAL_OR_CONST),
                    Sort.joined(LOCAL_OR_CONST, Sort.among("", "=", "=", "?", "!")))
            .withEdges("a", "_a", "A", "@a", "@@a", "$a", "a=", "A=", "a?", "a!");

    private static final Sort<String> UNICODE = spliced(LOCAL, Sort.among(NOT_ASCII));

    /** A name on the edges of the grammar of identifiers, or an operator. */
    static final Sort<String> ODD = Sort.of(Sort.oneOf(
                            Sort.joined(Sort.among(Spellings.OPERATORS), Sort.among("", "", "", "=", "==", "@", "a")),
                            Sort.oneOf(one(PUNCTUATION), Sort.among("&&", "||", "&.", "@@", "[]=", "_")),
                            Sort.joined(
                                    Sort.among("$"),
                                    Sort.oneOf(one(PUNCTUATION), one(WORD).map("-"::concat)),
                                    Sort.among("", "", "a", "0", "=")),
                            Sort.joined(
                                    Sort.among(SIGILS),
                                    Sort.sizes(0, 999).map(String::valueOf),
                                    Sort.among("", "a_", "=")),
                            Sort.joined(Sort.among(SIGILS), UNICODE, Sort.among("", "", "=", "?")),
                            Sort.joined(UNICODE, Sort.among("", "", "=", "?")),
                            spliced(Sort.joined(Sort.among(SIGILS), LOCAL), one(PUNCTUATION + "  \t\n")),
                            Sort.joined(Sort.among(SIGILS), LOCAL_OR_CONST, Sort.among(ENDINGS)))
                    .filter(SymbolNames::isLegal))
            .withEdges("@", "@@", "@0", "$0", "$-a", "0", " ", "a==", "@a=");

    /** Buffers and length fields overflow near a power of two. */
    private static final Sort<String> LONG = Sort.of(Combinators.combine(
                            LOCAL,
                            Arbitraries.integers().between(4, 10),
                            Arbitraries.integers().between(-8, 8))
                    .as((stem, bits, more) -> stem.repeat(1 << bits).substring(0, (1 << bits) + more)))
            .withEdges();

    /** Any name that the core admits. The edge cases are what packing it into its ID, or a narrow length, would spoil. */
    static final Sort<String> ANY = Sort.oneOf(WELL_FORMED, WELL_FORMED, word(1, 6), LONG, UNICODE, ODD, ODD)
            .withEdges("a", "_a", "_", "a_", "0", " ", "\u007f", "\u00e9", "😀", "a".repeat(255), "a".repeat(256));

    private final Dice dice;

    SymbolNames(Dice dice) {
        this.dice = dice;
    }

    String local() {
        return dice.draw(LOCAL);
    }

    /** The empty string, or one with NUL in it, followed by the names that it could be mistaken for. */
    List<String> emptyOrNul() {
        String head = dice.oneOf("", local(), local(), dice.draw(UNICODE));
        String tail = dice.oneOf("", local());
        return Stream.of(head + "\0" + tail, head + "\0" + tail + "\0", head + "\0x" + tail, head, head + tail)
                .distinct()
                .toList();
    }

    /** Different names that a careless comparison takes for one. */
    List<String> nearlyEqual() {
        String stem = local();
        Stream<String> family = switch (dice.below(6)) {
            case 0 -> Stream.of(stem, capitalized(stem), stem + "a", stem + "A", stem.toUpperCase(Locale.ROOT));
            case 1 -> SIGILS.stream().flatMap(sigil -> ENDINGS.stream().map(end -> sigil + stem + end));
            case 2 -> oneLetterApart(dice.draw(LONG));
            case 3 -> IntStream.rangeClosed(1, stem.length()).mapToObj(end -> stem.substring(0, end));
            case 4 -> dice.pick(LOOK_ALIKES).stream().map(text -> stem + text);
            default -> Spellings.OPERATORS.stream().flatMap(op -> Stream.of(op, op + "="));
        };
        return dice.some(16, family.distinct().toList());
    }

    /** Pairs of names with equal hashes, the short ones first. */
    List<String> colliding() {
        String suffix = local().substring(0, dice.below(5));
        String stem = local();
        List<String> names = new ArrayList<>(List.of(stem + "ab", stem + "ba"));
        for (Collision collision : Collision.values()) {
            names.addAll(dice.shuffled(List.of(collision.first + suffix, collision.second + suffix)));
        }
        names.addAll(List.of(stem + Collision.thueMorse('a', 'b'), stem + Collision.thueMorse('b', 'a')));
        return names;
    }

    /**
     * Returns names that are numbered as generated code numbers them.
     */
    List<String> many(int count) {
        String stem = local();
        List<String> stems = List.of(stem, stem + "_", "@" + stem, capitalized(stem));
        return IntStream.range(0, count).mapToObj(n -> dice.pick(stems) + n).toList();
    }

    /** Every way to put a sigil or an ending on one letter. */
    static List<String> decorations() {
        return Stream.of("a", "A", "@a", "@@a", "$a")
                .flatMap(base -> Stream.of("", "=", "==", "?").map(end -> base + end))
                .toList();
    }

    /** A hash that samples a long name misses some of these places. */
    private Stream<String> oneLetterApart(String name) {
        int last = name.length() - 1;
        return Stream.concat(
                Stream.of(name, name + "x"),
                IntStream.of(0, last, last - 1, dice.below(last), dice.below(last))
                        .mapToObj(at -> name.substring(0, at) + local().charAt(0) + name.substring(at + 1)));
    }

    private static Sort<String> spliced(Sort<String> names, Sort<String> inserts) {
        return Sort.of(Combinators.combine(names, inserts, Sort.among(0, 1, 2))
                .as((name, insert, halves) -> new StringBuilder(name)
                        .insert(name.length() * halves / 2, insert)
                        .toString()));
    }

    private static Sort<String> word(int shortest, int longest) {
        return Sort.repeated(one(WORD), shortest, longest);
    }

    private static Sort<String> one(String characters) {
        return Sort.among(characters.split(""));
    }

    private static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private static boolean isLegal(String name) {
        return !name.equals("$") && !name.equals("=") && !Spellings.ALIASES.containsKey(name);
    }
}
