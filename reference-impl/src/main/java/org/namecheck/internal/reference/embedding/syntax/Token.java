package org.namecheck.internal.reference.embedding.syntax;

import java.util.Set;

/**
 * One word or sign of the source.
 *
 * @param spaceBefore with {@code spaceAfter}, tells {@code f -1} from {@code f - 1}
 */
record Token(Kind kind, String text, int line, boolean spaceBefore, boolean spaceAfter) {
    enum Kind {
        INTEGER,
        SYMBOL,
        IDENTIFIER,
        CONSTANT,
        GLOBAL,
        FIELD,
        KEYWORD,
        /** An operator, a bracket, an opening quote or a line's end. */
        SIGN,
        END_OF_INPUT
    }

    /** Returns whether this is that keyword or sign. */
    boolean is(String word) {
        return isFixed() && text.equals(word);
    }

    boolean isAny(Set<String> words) {
        return isFixed() && words.contains(text);
    }

    private boolean isFixed() {
        return kind == Kind.SIGN || kind == Kind.KEYWORD;
    }
}
