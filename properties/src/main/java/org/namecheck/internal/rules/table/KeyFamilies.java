package org.namecheck.internal.rules.table;

import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRCASETABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.WIDE_INTEGERS;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.Family;
import org.namecheck.internal.rules.NameFamily;
import org.namecheck.internal.rules.Sort;
import org.namecheck.internal.rules.Values;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.table.TableOperation;

/** The kinds of table, each with keys that are aimed at it. Each makes the table {@code t}. */
final class KeyFamilies {
    /** Numbers that often differ only in sign, or only above bit 31. */
    private static final Sort<Long> WIDE_NUMBERS = Sort.of(Combinators.combine(
                            Sort.oneOf(
                                    Sort.among(0L, 1L, (1L << 31) - 1, 1L << 31, (1L << 32) - 1),
                                    Arbitraries.longs().between(0, 99)),
                            Sort.oneOf(
                                    Sort.among(0L, 0L, 1L), Arbitraries.longs().between(0, (1 << 21) - 1)),
                            Sort.among(1, 1, -1))
                    .as((low, high, sign) -> ((high << 32) + low) * sign))
            .withEdges(0L, 1L << 32, -1L, 1L << 31, -(1L << 31), Parameter.MAX_INTEGER, -Parameter.MAX_INTEGER);

    /** Strings that often differ only in case, in Unicode form or in their last byte. */
    private static final Sort<String> STRINGS = Sort.repeated(
                    Sort.among(
                            "a",
                            "A",
                            "b",
                            "_",
                            " ",
                            "\"",
                            "\\",
                            "\n",
                            "=>",
                            "é",
                            "e\u0301",
                            "あ",
                            "\uD83D\uDE00",
                            "\u007f"),
                    0,
                    4)
            .withEdges("", " ", "a", "A", "é", "e\u0301", "\uD83D\uDE00", "a".repeat(255), "a".repeat(256));

    /** Pairs with one hash: under Ruby 1.7.3's, Java's, djb2, and 32-bit FNV-1a. */
    private static final Sort<String> ONE_HASH =
            Sort.among("bjfxyi", "vzizdu", "Aa", "BB", "hetairas", "mentioner", "costarring", "liquid");

    /**
     * Two strings, spelled by turns, that differ in case or only seem to: by one bit, or outside ASCII, as the Kelvin sign
     * does. Some are long, since those may be folded a word at a time.
     */
    private static final Sort<String> CASE_PAIRS = Sort.joined(
            Sort.repeated(Sort.among("aA", "Zz", "iI", "Mm", "bb", "77", "@`", "[{", "éÉ", "k\u212a"), 0, 3),
            Sort.oneOf(Sort.among(""), Sort.repeated(Sort.among("aA", "Zz", "iI", "Mm", "bb", "77"), 0, 32)));

    /** Consecutive keys may be kept in a plain array, so a large table has gaps. */
    static final Family NUMBERS = new Family("numbers", 1 << 16, draft -> {
        init(draft, INIT_NUMTABLE);
        return Family.mixed(
                draft,
                index -> index < 4096 ? index : 3L * index,
                () -> fitted(draft, draft.dice.draw(Values.AWKWARD)));
    });

    /** Small numbers. Most strides put them in one bin of a prime or a power-of-two table, and zero often marks a free place. */
    static final Family STRIDES = new Family("strides", 1 << 12, draft -> {
        init(draft, INIT_NUMTABLE);
        long stride = draft.dice.oneOf(1, 1, 11, 64, 11 * 19 * 64);
        int first = draft.dice.below(2);
        return index -> first + index * stride;
    });

    static final Family WIDE = new Family("wide numbers", 256, draft -> {
        init(draft, INIT_NUMTABLE);
        // Or else they count from zero, as the indices of a plain array do, and then come again above bit 31.
        int low = draft.dice.oneIn(2) ? 0 : draft.size() * 7 / 10;
        return index -> index < low
                ? index
                : fitted(draft, index < 2 * low ? (1L << 32) + index - low : draft.dice.draw(WIDE_NUMBERS));
    });

    static final Family NEAR_STRINGS = strings(new Family("near strings", 256, draft -> {
        String prefix = draft.dice.oneIn(3) ? "p".repeat(draft.dice.size(4, 300)) : "";
        return index -> draft.dice.oneIn(4) ? draft.dice.draw(ONE_HASH) : prefix + draft.dice.draw(STRINGS);
    }));

    static final Family CASELESS = new Family(
            "caseless strings",
            1 << 13,
            draft -> {
                init(draft, INIT_STRCASETABLE);
                List<String> pairs = new ArrayList<>();
                return index -> {
                    if (index % 2 == 0) {
                        pairs.add(draft.dice.draw(CASE_PAIRS));
                    }
                    return pairs.get(index / 2).replaceAll("(.)(.)", index % 2 == 0 ? "$1" : "$2")
                            + (index < 64 ? "" : index / 2);
                };
            },
            INIT_STRCASETABLE);

    /** Keys in groups of three that are one key. */
    static final Family CONGRUENT = new Family(
            "equal keys",
            512,
            draft -> {
                Dice dice = draft.dice;
                long modulus = Math.max(1, draft.size() / 3);
                hashed(draft, modulus, dice.oneIn(2) ? modulus : dice.skewed(1, (int) modulus), 0);
                long first = dice.oneOf(0L, 1000L, 1L << (dice.offers(WIDE_INTEGERS) ? 40 : 29));
                return index -> first + index;
            },
            INIT_TABLE);

    /** Different keys with a few hashes among them, often just one, which may be the last bin's. */
    static final Family COLLIDING = new Family(
            "colliding keys",
            256,
            draft -> {
                hashed(draft, 1_000_000, draft.dice.oneOf(1, 1, 2, 3), draft.dice.oneOf(0, 0, -1, 5));
                return index -> (long) index;
            },
            INIT_TABLE);

    /** Keys whose hashes run across a value that a table might reserve: -1, 0, or an end of the range. */
    static final Family ODD_HASHES = new Family(
            "odd hashes",
            256,
            draft -> {
                long count = Math.max(1, draft.size());
                hashed(
                        draft,
                        1_000_000,
                        count,
                        draft.dice.oneOf(
                                1 - count, -count / 2, (long) Integer.MIN_VALUE, Integer.MAX_VALUE - count + 1));
                return index -> (long) index;
            },
            INIT_TABLE);

    /** The same at any size. The odd keys equal another, or share its hash. */
    private static final Family OWN_HASHES = new Family(
            "own hashes",
            1 << 16,
            draft -> Family.mixed(
                    draft,
                    ODD_HASHES.setup().apply(draft),
                    () -> draft.dice.below(draft.size())
                            + (draft.dice.oneIn(16) ? 1_000_000L : (long) draft.size() * draft.dice.between(1, 9))),
            INIT_TABLE);

    /** Two crowds of keys in the last bin and the first of any table, and then plain keys, under which it grows. */
    private static final Family CROWDS = new Family(
            "crowds",
            1 << 11,
            draft -> {
                hashed(draft, 1 << 30, 1 << 20, -1);
                return index -> index < 150 ? ((long) index << 20) + index % 2 : index;
            },
            INIT_TABLE);

    static final List<Family> CUSTOM = List.of(ODD_HASHES, CONGRUENT, COLLIDING);

    static final List<Family> ALL = List.of(
            NUMBERS,
            new Family(STRIDES.name(), 256, STRIDES.setup()),
            WIDE,
            strings(new Family(
                    "strings",
                    1 << 16,
                    draft -> Family.mixed(draft, index -> "k" + index, () -> draft.dice.draw(STRINGS)))),
            NEAR_STRINGS,
            strings(NameFamily.COLLIDING),
            strings(NameFamily.OF_EACH_LENGTH),
            strings(NameFamily.VERY_LONG),
            strings(NameFamily.SHORT),
            CASELESS,
            OWN_HASHES,
            CONGRUENT,
            CONGRUENT,
            COLLIDING,
            CROWDS);

    private KeyFamilies() {}

    /** Returns the number, or one of 32 bits if the target has no wider ones. */
    static long fitted(Draft draft, long number) {
        return draft.dice.offers(WIDE_INTEGERS) || number == (int) number
                ? number
                : (int) (number + (number >> 32) * 1024);
    }

    private static Family strings(Family names) {
        return new Family(
                names.name(),
                names.largest(),
                draft -> {
                    init(draft, INIT_STRTABLE);
                    return names.setup().apply(draft);
                },
                INIT_STRTABLE);
    }

    private static void init(Draft draft, TableOperation operation) {
        draft.add(draft.call(operation, "t"));
    }

    private static void hashed(Draft draft, long modulus, long spread, long bias) {
        draft.add(draft.call(INIT_TABLE, "t").with(2, modulus).with(3, spread).with(4, bias));
    }
}
