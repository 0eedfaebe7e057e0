package org.namecheck.internal.rules.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A pair that did not really collide would leave its rule passing and toothless. */
class CollisionTest {
    @ParameterizedTest
    @EnumSource
    void differentNamesHaveOneHashWhateverFollows(Collision collision) {
        assertThat(collision.first).isNotEqualTo(collision.second).hasSameSizeAs(collision.second);
        for (String suffix : List.of("", "a", "_9Zq")) {
            assertThat(hash(collision, collision.first + suffix)).isEqualTo(hash(collision, collision.second + suffix));
        }
        assertThat(hash(collision, collision.first)).isNotEqualTo(hash(collision, "Q" + collision.first.substring(1)));
    }

    @ParameterizedTest
    @ValueSource(longs = {3, 31, 33, 997, 65599, 1099511628211L})
    void thueMorseNamesCollideIn64Bits(long multiplier) {
        Function<String, Long> hash =
                name -> name.chars().asLongStream().reduce(5381, (sum, c) -> sum * multiplier + c);
        assertThat(hash.apply(Collision.thueMorse('a', 'b'))).isEqualTo(hash.apply(Collision.thueMorse('b', 'a')));
    }

    /** A function's last mixing depends only on its state and the length, so it is left out. */
    private static int hash(Collision collision, String name) {
        return switch (collision) {
            case TIMES_31 -> name.hashCode();
            case TIMES_33 -> fold(name, 5381, (hash, c) -> hash * 33 + c);
            case TIMES_33_XOR -> fold(name, 5381, (hash, c) -> (hash * 33) ^ c);
            case TIMES_997 -> fold(name, 0, (hash, c) -> hash * 997 + c);
            case TIMES_65599 -> fold(name, 0, (hash, c) -> hash * 65599 + c);
            case FNV_1 -> fold(name, 0x811c9dc5, (hash, c) -> (hash * 16777619) ^ c);
            case FNV_1A -> fold(name, 0x811c9dc5, (hash, c) -> (hash ^ c) * 16777619);
            case ONE_AT_A_TIME -> fold(name, 0, (hash, c) -> ((hash + c) * 1025) ^ (((hash + c) * 1025) >>> 6));
            case CRC_32 -> {
                CRC32 crc = new CRC32();
                crc.update(name.getBytes(UTF_8));
                yield (int) crc.getValue();
            }
            case MURMUR_3 -> {
                ByteBuffer blocks = ByteBuffer.wrap(name.getBytes(UTF_8)).order(ByteOrder.LITTLE_ENDIAN);
                int hash = 0;
                while (blocks.remaining() >= 4) {
                    int block = Integer.rotateLeft(blocks.getInt() * 0xcc9e2d51, 15) * 0x1b873593;
                    hash = Integer.rotateLeft(hash ^ block, 13) * 5 + 0xe6546b64;
                }
                yield hash;
            }
        };
    }

    private static int fold(String name, int start, IntBinaryOperator step) {
        return name.chars().reduce(start, step);
    }
}
