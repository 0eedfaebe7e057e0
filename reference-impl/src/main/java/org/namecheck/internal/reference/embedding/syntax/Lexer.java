package org.namecheck.internal.reference.embedding.syntax;

import java.util.List;
import java.util.Set;
import org.namecheck.internal.reference.embedding.syntax.Token.Kind;

/** Cuts source into tokens, one at a time, because the parser reads the inside of a string in another way. */
final class Lexer {
    private static final Set<String> KEYWORDS = Set.of(("_1 _2 _3 _4 _5 _6 _7 _8 _9"
                    + " BEGIN END __END__ __ENCODING__ __FILE__ __LINE__ alias and"
                    + " begin break case class def defined? do else elsif end ensure false for if in module next nil"
                    + " not or redo rescue retry return self super then true undef unless until when while yield")
            .split(" "));

    /** Every sign of more than one character, each before its own prefixes. */
    private static final List<String> LONG_SIGNS =
            List.of("<=> === &&= ||= == != <= >= && || << >> ** :: => =~ !~ += -= *= /= %= .. -> &. @@".split(" "));

    private static final String ESCAPES = "ntrsabefv";
    private static final String ESCAPED = "\n\t\r \007\b\033\f\013";
    private static final String NUMERIC_ESCAPES = "01234567xucCM\n";
    private static final char NONE = 0;

    private final String source;
    private int position;
    private int line = 1;

    /** Like Ruby, this reads a file that was saved with a byte order mark or with CRLF as if it had neither. */
    Lexer(String source) {
        this.source = (source.startsWith("\uFEFF") ? source.substring(1) : source).replace("\r\n", "\n");
    }

    Token next() {
        int previousEnd = position;
        skipBlanks();
        int start = position;
        int startLine = line;
        Kind kind = scan();
        String text = source.substring(start, position);
        return new Token(kind, text, startLine, start > previousEnd, Character.isWhitespace(peek(0)));
    }

    /** Reads the rest of a single-quoted string. */
    String singleQuoted() {
        StringBuilder text = new StringBuilder();
        while (!accept("'")) {
            char c = inString();
            text.append(c == '\\' && (peek(0) == '\\' || peek(0) == '\'') ? inString() : c);
        }
        return text.toString();
    }

    /** Reads a double-quoted string up to its closing quote or its next interpolation. */
    String doubleQuoted() {
        StringBuilder text = new StringBuilder();
        while (peek(0) != '"' && !at("#{")) {
            if (at("#$") || at("#@")) {
                throw SyntaxError.outside(line, "interpolation without braces");
            }
            char c = inString();
            text.append(c == '\\' ? escape(inString()) : c);
        }
        return text.toString();
    }

    /** Skips those characters if they come next. */
    boolean accept(String characters) {
        boolean found = at(characters);
        if (found) {
            position += characters.length();
        }
        return found;
    }

    private void skipBlanks() {
        while (true) {
            if (peek(0) == ' ' || peek(0) == '\t') {
                position++;
            } else if (at("\\\n")) {
                position++;
                take();
            } else if (peek(0) == '#') {
                while (position < source.length() && peek(0) != '\n') {
                    position++;
                }
            } else {
                return;
            }
        }
    }

    private Kind scan() {
        if (position == source.length()) {
            return Kind.END_OF_INPUT;
        }
        char first = peek(0);
        if (isDigit(first)) {
            return integer();
        } else if (isLetter(first)) {
            return word();
        } else if (first == '$' && isLetter(peek(1))) {
            return sigilled(Kind.GLOBAL);
        } else if (first == '@' && isLetter(peek(1))) {
            return sigilled(Kind.FIELD);
        } else if (first == ':' && isLetter(peek(1))) {
            position++;
            word();
            return Kind.SYMBOL;
        }
        return sign();
    }

    private Kind integer() {
        boolean leadingZero = at("0_") || (at("0") && isDigit(peek(1)));
        while (isDigit(peek(0)) || (peek(0) == '_' && isDigit(peek(1)))) {
            position++;
        }
        if (leadingZero || isLetter(peek(0)) || (peek(0) == '.' && isDigit(peek(1)))) {
            throw SyntaxError.outside(line, "a number other than a decimal integer");
        }
        return Kind.INTEGER;
    }

    private Kind word() {
        int start = position;
        skipName();
        boolean marked = (peek(0) == '?' || peek(0) == '!') && peek(1) != '=';
        if (marked) {
            position++;
        }
        if (KEYWORDS.contains(source.substring(start, position))) {
            return Kind.KEYWORD;
        }
        return Character.isUpperCase(source.charAt(start)) && !marked ? Kind.CONSTANT : Kind.IDENTIFIER;
    }

    private Kind sigilled(Kind kind) {
        position++;
        skipName();
        return kind;
    }

    private Kind sign() {
        for (String sign : LONG_SIGNS) {
            if (accept(sign)) {
                return Kind.SIGN;
            }
        }
        char c = take();
        if (c != '\n' && (c < ' ' || c > '~')) {
            throw SyntaxError.outside(line, "the character U+%04X, except in a string or comment,".formatted((int) c));
        }
        return Kind.SIGN;
    }

    private void skipName() {
        while (isLetter(peek(0)) || isDigit(peek(0))) {
            position++;
        }
    }

    private char escape(char c) {
        if (NUMERIC_ESCAPES.indexOf(c) != -1) {
            throw SyntaxError.outside(line, "an escape for a character's code or a line's end");
        }
        int known = ESCAPES.indexOf(c);
        return known == -1 ? c : ESCAPED.charAt(known);
    }

    private char inString() {
        if (position == source.length()) {
            throw new SyntaxError(line, "a string is never closed");
        }
        return take();
    }

    private char take() {
        char c = source.charAt(position++);
        if (c == '\n') {
            line++;
        }
        return c;
    }

    private boolean at(String characters) {
        return source.startsWith(characters, position);
    }

    private char peek(int ahead) {
        return position + ahead < source.length() ? source.charAt(position + ahead) : NONE;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }
}
