package org.namecheck.internal.adapters.map;

import org.jspecify.annotations.Nullable;

/** A class in which a map can hold the protocol's numbers. */
enum Boxing {
    LONG,
    INTEGER,
    DOUBLE,
    STRING;

    Object box(Object number) {
        return switch (this) {
            case LONG -> number;
            case INTEGER -> Integer.valueOf(Math.toIntExact((Long) number));
            case DOUBLE -> Double.valueOf((Long) number);
            case STRING -> number.toString();
        };
    }

    /** What is no number of this class, such as a null that a broken map hands out, is left for the rules to see. */
    @Nullable
    Object unbox(@Nullable Object held) {
        if (this == STRING && held instanceof String digits) {
            return Long.valueOf(digits);
        }
        return held instanceof Integer || held instanceof Double ? (Object) ((Number) held).longValue() : held;
    }
}
