package org.namecheck.internal.rules;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;

/** Many different names that a table may take for one: by their hash, or by what is left of them when packed. */
public enum NameFamily {
    TIMES_31(blocks("an c0")),
    TIMES_33(blocks("ar c0")),
    TIMES_997(blocks("bjfxyi vzizdu")),

    /** The two blocks of 128 letters have one hash under every {@code hash * odd + byte} of 32 bits. */
    THUE_MORSE(blocks(thueMorse('a', 'b') + " " + thueMorse('b', 'a'))),

    /** Each pair of blocks collides from the state in which those before it leave the 32-bit hash. */
    FNV_1A(blocks("eaxswr sefukl kadkpo yieuew bazsea dhqbnk abrnce wijpgv jthhmk edjdul yginpx ljlcbj"
            + " yxnsqt bcytgf tcpgjv jetbty idplno hvjjag")),
    FNV_1(blocks("qbaibp cswqlg yprdqo nwhnau yyatne wtzwfh dqpbym igbjaf dgnpdf aopzzk ovoclc jwomap"
            + " pinena tqxxgu xcptsy ghuiaw ghgvht rkadtx")),

    /** For a hash that reads only the ends of a long name. */
    SAME_ENDS(index -> "e".repeat(40) + (1000 + index) + "e".repeat(40));

    private static final int EACH = 260;
    private static final List<String> SHORT_NAMES = shortNames();

    /** With this many {@link #COLLIDING} names, a table has doubled since the last family. */
    public static final int ENOUGH_TO_GROW = 3700;

    /** Names that any language can have for a variable. The edge cases are what packing, trimming or cutting would make one. */
    public static final Sort<String> IDENTIFIERS = Sort.joined(
                    Sort.among("", "_", "x"),
                    Arbitraries.chars().range('a', 'z').map(String::valueOf),
                    Arbitraries.integers().between(0, 99).map(String::valueOf))
            .withEdges("x", "_x", "x_", "x0", "x00", "x".repeat(255), "x".repeat(256), "x".repeat(257));

    public static final Family NUMBERED = new Family("numbered names", 1 << 16, draft -> index -> "x" + index);

    /** Two names, or over 256, of each family in turn; and then plain ones, under which a table that holds them grows. */
    public static final Family COLLIDING = new Family("colliding names", ENOUGH_TO_GROW, draft -> {
        int first = draft.dice.below(values().length);
        int run = draft.size() > Members.LARGE || draft.dice.oneIn(2) ? EACH : 2;
        int kinds = values().length;
        return index -> index < kinds * EACH
                ? values()[(first + index / run) % kinds].name(index / (run * kinds) * run + index % run)
                : "k" + index;
    });

    /** A name kept inside its record has the room that the other fields leave, which may be any number of bytes. */
    public static final Family OF_EACH_LENGTH = new Family(
            "names of each length",
            256,
            draft -> from(draft.dice.below(32), index -> "w".repeat(index % 64 + 1) + "v".repeat(index / 64)));

    /** Names of about 2^3 to 2^8 bytes. The last of a large case go down from 2^16. */
    public static final Family VERY_LONG = new Family("long names", 400, draft -> {
        int first = draft.dice.below(6);
        return index -> nearLength(
                index < 336 || index >= 400 || draft.size() <= Members.LARGE
                        ? 8 << ((first + index / 8) % 6)
                        : 1 << (16 - (index - 336) / 8),
                index);
    });

    /** The families of lower-case ASCII, which suit even a Lisp that folds case. */
    public static final List<Family> LOWER_CASE = List.of(
            new Family(
                    "identifiers",
                    1 << 16,
                    draft -> Family.mixed(draft, index -> "x" + index, () -> draft.dice.draw(IDENTIFIERS))),
            COLLIDING,
            OF_EACH_LENGTH,
            new Family(VERY_LONG.name(), 256, VERY_LONG.setup()));

    /** Short names, which a runtime may pack into a word. */
    public static final Family SHORT = new Family(
            "short names",
            SHORT_NAMES.size(),
            draft -> from(draft.dice.below(SHORT_NAMES.size()), index -> SHORT_NAMES.get(index % SHORT_NAMES.size())));

    /** A name has this many blocks, each of which spells one bit of its index. */
    private static final int BITS = 9;

    @SuppressWarnings("ImmutableEnumChecker") // It is a pure function.
    private final IntFunction<String> names;

    NameFamily(IntFunction<String> names) {
        this.names = names;
    }

    /** Returns a name of lower-case ASCII letters and digits. */
    public String name(int index) {
        return names.apply(index);
    }

    /** Returns the family of these names alone. */
    public Family alone() {
        return new Family(name(), 1 << (BITS - 1), draft -> this::name);
    }

    /** Returns one of eight names of about that many bytes, which differ in one place or by a few bytes of length. */
    private static String nearLength(int length, int index) {
        StringBuilder name = new StringBuilder("w".repeat(length + 3));
        switch (index % 8) {
            case 0 -> {}
            case 1 -> name.setCharAt(length + 2, 'v');
            case 2 -> name.setCharAt(length / 2, 'u');
            case 3 -> name.setCharAt(0, 't');
            default -> name.setLength(length + index % 8 - 6);
        }
        return name.toString();
    }

    private static IntFunction<Object> from(int first, IntFunction<String> names) {
        return index -> names.apply(first + index);
    }

    /** Returns the first name of a pair. All pairs read the same when run together. */
    public static String front(int index) {
        return "w".repeat(index % 16 + 1);
    }

    /** Returns the name that goes with {@link #front}. */
    public static String back(int index) {
        return "w".repeat(16 - index % 16);
    }

    private static IntFunction<String> blocks(String pairs) {
        List<String> blocks = List.of(pairs.split(" "));
        return index -> IntStream.range(0, BITS)
                .mapToObj(bit -> blocks.get((2 * bit + (index >> bit & 1)) % blocks.size()))
                .collect(Collectors.joining());
    }

    private static String thueMorse(char even, char odd) {
        return IntStream.range(0, 128)
                .mapToObj(i -> String.valueOf(Integer.bitCount(i) % 2 == 0 ? even : odd))
                .collect(Collectors.joining());
    }

    /** Each character that may be coded as zero or as all ones comes first, last and alone, at each length up to 17. */
    private static List<String> shortNames() {
        Set<String> names = new LinkedHashSet<>();
        for (int length = 0; length < 17; length++) {
            for (char pad : "_aAzZ09".toCharArray()) {
                String run = String.valueOf(pad).repeat(length);
                names.addAll(List.of(run + pad, run + "b", run + "r", "b" + run, "r" + run, run + "B"));
            }
        }
        // A code of five, six or seven bits folds some of these onto others.
        IntStream.range(1, 128)
                .mapToObj(Character::toString)
                .forEach(character -> names.addAll(List.of("b" + character, character + "b")));
        // Each other character comes with what is left of it as seven-bit bytes, and as one byte.
        IntStream.concat(IntStream.range(0xa1, 0x100), IntStream.of(0x161, 0x171, 0x431, 0x3c71, 0x1f631))
                .forEach(point -> {
                    StringBuilder low = new StringBuilder();
                    for (byte part : Character.toString(point).getBytes(StandardCharsets.UTF_8)) {
                        low.append((char) Math.max(part & 0x7f, 1));
                    }
                    names.addAll(
                            List.of(Character.toString(point), low.toString(), "b" + Character.toString(point & 0xff)));
                });
        return List.copyOf(names);
    }
}
