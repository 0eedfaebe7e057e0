package org.namecheck.api;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The {@code symbols} component: the interning of names as integer IDs, and the symbols that wrap them.
 *
 * <p>Names arrive as UTF-8 in a buffer that belongs to the caller, who overwrites it as soon as the call returns. An ID
 * is any integer within ±(2<sup>53</sup> − 1), and must stay valid until the component is closed. The table may be
 * shared between cases: no rule depends on what was interned before.
 */
public interface Symbols extends Component {
    /** The kind of name that an ID stands for. */
    enum Scope {
        /** A local variable or a plain method, such as {@code a}. */
        LOCAL,
        /** An instance variable, such as {@code @a}. */
        INSTANCE,
        /** A global variable, such as {@code $a}. */
        GLOBAL,
        /** A setter, such as {@code a=}. */
        ATTRSET,
        /** A constant, such as {@code A}. */
        CONST,
        /** A class variable, such as {@code @@a}. */
        CLASS,
        /** Any other name, such as {@code a?}. */
        JUNK,
        /** An operator, such as {@code <=>}. */
        OPERATOR;

        /** Returns the name used on the wire. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Returns the ID of a name that is not empty and holds no NUL ({@code rb_intern}). */
    default long intern(byte[] name) {
        throw Refusal.unsupported();
    }

    /** Returns the name of an ID that this component gave out, or null if it has none ({@code rb_id2name}). */
    default @Nullable String id2name(long id) {
        throw Refusal.unsupported();
    }

    /** As {@link #id2name}, for any integer from 0 to 2<sup>31</sup> − 1, whether it is an ID or not. */
    default @Nullable String nameOf(long number) {
        throw Refusal.unsupported();
    }

    /** Returns the scope of an ID. */
    default Scope scope(long id) {
        throw Refusal.unsupported();
    }

    /** Returns the ID of the setter of a local or constant name ({@code rb_id_attrset}). */
    default long attrset(long id) {
        throw Refusal.unsupported();
    }

    /**
     * Returns the ID inside the symbol of any string ({@code String#intern}).
     *
     * @throws Refusal {@code empty} or {@code nul}, if symbols cannot be empty or hold NUL
     */
    default long strIntern(byte[] string) {
        throw Refusal.unsupported();
    }

    /** Returns the UTF-8 of the symbol that wraps an ID ({@code Symbol#to_s}). The caller will overwrite the array. */
    default byte[] symToS(long id) {
        throw Refusal.unsupported();
    }

    /**
     * Returns the component for an interner that hands out canonical strings, such as {@link String#intern}. Two
     * names have one ID if it gave the very same object for both.
     */
    static Symbols ofInterner(UnaryOperator<String> interner) {
        return ofInterner(interner, false);
    }

    /** As {@link #ofInterner(UnaryOperator)}. If the interner is thread-safe, several threads will call it at once. */
    static Symbols ofInterner(UnaryOperator<String> interner, boolean threadSafe) {
        IdentityHashMap<String, Integer> ids = new IdentityHashMap<>();
        List<String> names = new ArrayList<>();
        return new Symbols() {
            @Override
            public boolean threadSafe() {
                return threadSafe;
            }

            @Override
            public long intern(byte[] name) {
                return idOf(interner.apply(new String(name, StandardCharsets.UTF_8)));
            }

            private synchronized long idOf(String interned) {
                return ids.computeIfAbsent(interned, canonical -> {
                    names.add(canonical);
                    return names.size() - 1;
                });
            }

            @Override
            public synchronized String id2name(long id) {
                return names.get((int) id);
            }
        };
    }
}
