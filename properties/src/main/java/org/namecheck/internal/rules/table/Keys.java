package org.namecheck.internal.rules.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.IntStream;
import org.namecheck.internal.spec.table.Congruence;

/** The keys of one table: which values are keys, which are one key, and their classic hash. */
sealed interface Keys {
    boolean accepts(Object key);

    /** Returns a value that is equal for exactly the keys that are one key. */
    default Object identity(Object key) {
        return key;
    }

    default int classicHash(Object key) {
        throw new IllegalStateException("Ruby 1.7.3 has no such table");
    }

    record Numbers() implements Keys {
        @Override
        public boolean accepts(Object key) {
            return key instanceof Long;
        }

        @Override
        public int classicHash(Object key) {
            return (int) (long) (Long) key;
        }
    }

    record Strings() implements Keys {
        @Override
        public boolean accepts(Object key) {
            return key instanceof String;
        }

        @Override
        public int classicHash(Object key) {
            byte[] bytes = ((String) key).getBytes(UTF_8);
            int sum = IntStream.range(0, bytes.length).reduce(0, (soFar, i) -> 997 * soFar + bytes[i]);
            return sum + Math.floorDiv(sum, 32);
        }
    }

    record Caseless() implements Keys {

        @Override
        public boolean accepts(Object key) {
            return key instanceof String;
        }

        @Override
        public Object identity(Object key) {
            char[] letters = ((String) key).toCharArray();
            for (int i = 0; i < letters.length; i++) {
                letters[i] = letters[i] < 128 ? Character.toLowerCase(letters[i]) : letters[i];
            }
            return new String(letters);
        }
    }

    record Custom(Congruence type) implements Keys {
        @Override
        public boolean accepts(Object key) {
            return key instanceof Long number && number >= 0;
        }

        @Override
        public Object identity(Object key) {
            return type.residue((Long) key);
        }

        @Override
        public int classicHash(Object key) {
            return type.hash((Long) key);
        }
    }
}
