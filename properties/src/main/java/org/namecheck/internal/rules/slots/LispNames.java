package org.namecheck.internal.rules.slots;

/** Names for the parts of a case. All are lower-case ASCII, because a Lisp may fold case. */
final class LispNames {
    private LispNames() {}

    static String ofClass(int index) {
        return nth("abcdefgh", index);
    }

    static String ofInstance(int index) {
        return nth("ijklmn", index);
    }

    static String ofSlot(int index) {
        return nth("xyzwvu", index);
    }

    static String ofInitarg(int index) {
        return nth("pqrs", index);
    }

    private static String nth(String letters, int index) {
        return index < letters.length() ? letters.substring(index, index + 1) : letters.substring(0, 1) + index;
    }
}
