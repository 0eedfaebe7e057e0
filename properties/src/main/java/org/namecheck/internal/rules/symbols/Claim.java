package org.namecheck.internal.rules.symbols;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Symbols.Scope;
import org.namecheck.internal.spec.Json;

/**
 * Something that a rule asserts of the IDs in one run. The table may have been in use before, so an ID is never
 * compared with a fixed number: only with its name's spelling, and with the other IDs of the run.
 */
enum Claim {
    /** A name has one ID. */
    ONE_ID {
        @Override
        @Nullable
        String ofId(String name, long id, Map<Object, Object> seen) {
            Object first = differing(seen, name, id);
            return first == null ? null : "%s already has the ID %s".formatted(Json.text(name), first);
        }
    },

    /** An ID has one name. */
    ONE_NAME {
        @Override
        @Nullable
        String ofId(String name, long id, Map<Object, Object> seen) {
            Object first = differing(seen, id, name);
            return first == null ? null : "%s is already the ID of %s".formatted(id, Json.text(first));
        }
    },

    /** The low three bits are the scope. */
    SCOPE_BITS {
        @Override
        @Nullable
        String ofId(String name, long id, Map<Object, Object> seen) {
            Scope scope = Spellings.classicScope(name);
            return scope == Scope.OPERATOR || (id & 7) == bits(scope)
                    ? null
                    : "the scope of %s is %s, so its ID modulo 8 must be %s, not %s"
                            .formatted(Json.text(name), scope, bits(scope), id & 7);
        }
    },

    /** Only a setter shares a serial. */
    OWN_SERIAL {
        @Override
        @Nullable
        String ofId(String name, long id, Map<Object, Object> seen) {
            Object first = Spellings.isOperator(name) ? null : differing(seen, id >> 3, Spellings.serialOwner(name));
            return first == null ? null : "the serial %s belongs to %s".formatted(id >> 3, Json.text(first));
        }
    },

    /** A setter has its base's serial. */
    SHARED_SERIAL {
        @Override
        @Nullable
        String ofId(String name, long id, Map<Object, Object> seen) {
            String base = Spellings.serialOwner(name);
            Object first = differing(seen, base, id >> 3);
            return first == null
                    ? null
                    : "%s and its setter must share the serial %s, but this ID has %s"
                            .formatted(Json.text(base), first, id >> 3);
        }
    },

    /** An operator's ID is a parser token: a character code, or a number between those and all other IDs. */
    TOKENS {
        @Override
        @Nullable
        String ofId(String name, long id, Map<Object, Object> seen) {
            if (Spellings.isOperator(name) && !canBeToken(name, id)) {
                return name.length() == 1
                        ? "the ID of %s is its character code, %s".formatted(Json.text(name), (int) name.charAt(0))
                        : "the token of %s lies above 255".formatted(Json.text(name));
            }
            if (Spellings.isOperator(name)) {
                seen.merge("operator", id, (a, b) -> Math.max((Long) a, (Long) b));
            } else {
                seen.merge("other", id, (a, b) -> Math.min((Long) a, (Long) b));
            }
            return seen.get("operator") instanceof Long high && seen.get("other") instanceof Long low && high >= low
                    ? "an operator has the ID %s, which is not below the ID %s of another name".formatted(high, low)
                    : null;
        }
    },

    /** {@code name_of} finds each ID of the run, the base or setter that comes with it, and the character codes. */
    KNOWN_NUMBERS {
        @Override
        @Nullable
        String ofId(String name, long id, Map<Object, Object> seen) {
            seen.put(id, name);
            Scope scope = Spellings.classicScope(name);
            if (scope == Scope.ATTRSET) {
                String base = Spellings.serialOwner(name);
                seen.put((id & ~7) + bits(Spellings.classicScope(base)), base);
            } else if (scope == Scope.LOCAL || scope == Scope.CONST) {
                seen.put((id & ~7) + bits(Scope.ATTRSET), name + "=");
            }
            return null;
        }

        @Override
        @Nullable
        String ofNumber(long number, @Nullable String name, Map<Object, Object> seen) {
            String character = Character.toString((char) number);
            Object right = number < 128 && Spellings.isOperator(character) ? character : seen.get(number);
            return right == null || right.equals(name)
                    ? null
                    : "%s is the ID of %s".formatted(number, Json.text(right));
        }
    },

    /** A name that {@code name_of} gives could have that number as its ID. */
    NO_FALSE_NAMES {
        @Override
        @Nullable
        String ofId(String name, long id, Map<Object, Object> seen) {
            seen.put(name, id);
            return null;
        }

        @Override
        @Nullable
        String ofNumber(long number, @Nullable String name, Map<Object, Object> seen) {
            if (name == null) {
                return null;
            }
            Object id = differing(seen, name, number);
            if (id != null) {
                return "the ID of %s is %s, not %s".formatted(Json.text(name), id, number);
            }
            if (number >= BEYOND_ANY_TABLE) {
                return "%s could be an ID only after more than a hundred million names".formatted(number);
            }
            // Whether the table holds these, and under which ID, is not defined.
            if (name.isEmpty() || name.equals("$") || name.equals("=")) {
                return null;
            }
            boolean possible = Spellings.isOperator(name)
                    ? canBeToken(name, number)
                    : number > 255 && (number & 7) == bits(Spellings.classicScope(name));
            return possible ? null : "%s cannot be the ID of %s".formatted(number, Json.text(name));
        }
    };

    static final int BEYOND_ANY_TABLE = 1 << 30;

    /**
     * Returns what is wrong with the name having that ID, or null.
     *
     * @param seen this claim's own notes on the run so far
     */
    abstract @Nullable String ofId(String name, long id, Map<Object, Object> seen);

    /** Returns what is wrong with {@code name_of} giving that name, or none, for the number. */
    @Nullable
    String ofNumber(long number, @Nullable String name, Map<Object, Object> seen) {
        return null;
    }

    /** Notes the key's value, and returns the one that was noted before if that is another. */
    private static @Nullable Object differing(Map<Object, Object> seen, Object key, Object value) {
        Object first = seen.putIfAbsent(key, value);
        return value.equals(first) ? null : first;
    }

    private static boolean canBeToken(String operator, long id) {
        return operator.length() == 1 ? id == operator.charAt(0) : id > 255;
    }

    private static int bits(Scope scope) {
        return switch (scope) {
            case OPERATOR -> 0;
            case LOCAL -> 1;
            case INSTANCE -> 2;
            case GLOBAL -> 3;
            case ATTRSET -> 4;
            case CONST -> 5;
            case CLASS -> 6;
            case JUNK -> 7;
        };
    }
}
