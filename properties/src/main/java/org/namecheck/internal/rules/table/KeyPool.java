package org.namecheck.internal.rules.table;

import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.spec.Call;

/**
 * A kind of table, and distinct keys aimed at it.
 *
 * @param init the call that makes the table {@code t}
 */
record KeyPool(Call init, List<Object> keys) {
    /** Strides that put keys in one bin of a prime or a power-of-two table. */
    private static final List<Long> STRIDES = List.of(1L, 1L, 11L, 64L, 11L * 19 * 64);

    /** Pairs with one hash: under Ruby 1.7.3's, Java's, djb2, and 32-bit FNV-1a. */
    private static final List<String> COLLIDING =
            List.of("bjfxyi", "vzizdu", "Aa", "BB", "hetairas", "mentioner", "costarring", "liquid");

    private static final List<String> PIECES =
            List.of("a", "A", "b", "_", " ", "\"", "\\", "\n", "=>", "é", "e\u0301", "あ", "\uD83D\uDE00", "\u007f");

    /** Small numbers, of which the first {@code count} are as plain as can be. */
    static KeyPool numbers(Dice dice, int count) {
        long stride = dice.pick(STRIDES);
        int first = dice.below(2);
        List<Object> keys = new ArrayList<>(count);
        for (long i = 0; i < count; i++) {
            keys.add(first + i * stride);
        }
        return new KeyPool(INIT_NUMTABLE.call("t", null), dice.percent(50) ? keys : dice.shuffled(keys));
    }

    /** Numbers that differ only in sign, or only above bit 31. */
    static KeyPool wideNumbers(Dice dice, int count) {
        return distinct(INIT_NUMTABLE.call("t", null), count, () -> {
            long low = dice.oneOf(0L, 1L, 2L, (1L << 31) - 1, 1L << 31, (1L << 32) - 1, (long) dice.below(count * 4));
            long high = dice.oneOf(0L, 0L, 1L, 2L, (1L << 21) - 1, (long) dice.below(1 << 21));
            return ((high << 32) + low) * (dice.percent(35) ? -1 : 1);
        });
    }

    /** Strings that nearly match: in case, in Unicode form, in all but the last byte, or in their hash. */
    static KeyPool strings(Dice dice, int count) {
        String prefix = dice.percent(30) ? "p".repeat(dice.size(4, 300)) : "";
        return distinct(INIT_STRTABLE.call("t", null), count, () -> {
            if (dice.percent(25)) {
                return dice.pick(COLLIDING);
            }
            StringBuilder key = new StringBuilder(prefix);
            for (int pieces = dice.below(count > 100 ? 6 : 4); pieces > 0; pieces--) {
                key.append(dice.pick(PIECES));
            }
            return key.toString();
        });
    }

    /** Keys in groups of three that are one key. */
    static KeyPool congruent(Dice dice, int count) {
        int modulus = Math.max(1, count / 3);
        long first = dice.oneOf(0L, 1000L, 1L << 40);
        Call init = INIT_TABLE.call("t", null, modulus, dice.percent(50) ? modulus : dice.size(1, modulus), 0);
        return new KeyPool(
                init,
                dice.shuffled(LongStream.range(first, first + count).boxed().toList()));
    }

    /** Different keys with a few hashes among them, often just one. */
    static KeyPool colliding(Dice dice, int count) {
        return hashed(dice, count, dice.oneOf(1, 1, 2, 3), 0);
    }

    /** Keys whose hashes run across a value that a table might reserve: -1, 0, or an end of the range. */
    static KeyPool oddHashes(Dice dice, int count) {
        long bias = dice.oneOf(-count + 1L, -count / 2L, (long) Integer.MIN_VALUE, Integer.MAX_VALUE - count + 1L);
        return hashed(dice, count, count, bias);
    }

    /** Any kind that the target has. */
    static KeyPool any(Dice dice, int count) {
        return switch (dice.below(8)) {
            case 0 -> wideNumbers(dice, count);
            case 1, 2 -> dice.offers(INIT_STRTABLE) ? strings(dice, count) : numbers(dice, count);
            case 3, 4, 5 -> dice.offers(INIT_TABLE) ? custom(dice, count) : numbers(dice, count);
            default -> numbers(dice, count);
        };
    }

    /** Any table with a hash type of its own. Long chains are left to small tables, where they cost little. */
    static KeyPool custom(Dice dice, int count) {
        return switch (dice.below(count > 200 ? 1 : 3)) {
            case 0 -> oddHashes(dice, count);
            case 1 -> congruent(dice, count);
            default -> colliding(dice, count);
        };
    }

    KeyPool withSizeHint(long size) {
        return new KeyPool(init.with(1, size), keys);
    }

    private static KeyPool hashed(Dice dice, int count, int spread, long bias) {
        List<Object> keys = new ArrayList<>(LongStream.range(0, count).boxed().toList());
        return new KeyPool(
                INIT_TABLE.call("t", null, 1_000_000, spread, bias), dice.percent(50) ? keys : dice.shuffled(keys));
    }

    private static KeyPool distinct(Call init, int count, Supplier<Object> next) {
        Set<Object> keys = new LinkedHashSet<>();
        while (keys.size() < count) {
            keys.add(next.get());
        }
        return new KeyPool(init, List.copyOf(keys));
    }
}
