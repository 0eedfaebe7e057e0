package org.namecheck.internal.adapters.map;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class in which a map can hold the protocol's numbers. */
enum Boxing {
    LONG(long.class),
    INTEGER(int.class),
    DOUBLE(double.class),
    STRING(String.class);

    /** Two numbers stand for the doubles on which {@code ==} and {@code equals} disagree. */
    private static final Map<Object, Object> ODD_DOUBLES = Map.of(-1L, -0.0, -2L, Double.NaN);

    private static final Map<Object, Object> ODD_NUMBERS = Map.of(-0.0, -1L, Double.NaN, -2L);

    final Class<?> primitive;

    Boxing(Class<?> primitive) {
        this.primitive = primitive;
    }

    Object box(Object number) {
        return switch (this) {
            case LONG -> number;
            case INTEGER -> Integer.valueOf(Math.toIntExact((Long) number));
            case DOUBLE -> ODD_DOUBLES.getOrDefault(number, Double.valueOf((Long) number));
            case STRING -> number.toString();
        };
    }

    /** What is no number of this class, such as a null that a broken map hands out, is left for the rules to see. */
    @Nullable
    Object unbox(@Nullable Object held) {
        if (this == STRING && held instanceof String digits) {
            return Long.valueOf(digits);
        }
        if (held instanceof Double number) {
            return ODD_NUMBERS.getOrDefault(number, number.longValue());
        }
        return held instanceof Integer number ? (Object) number.longValue() : held;
    }
}
