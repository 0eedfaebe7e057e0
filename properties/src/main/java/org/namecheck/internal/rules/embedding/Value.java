package org.namecheck.internal.rules.embedding;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.List;

/** What a piece of Ruby gives. Only values that every Ruby inspects alike can be written. */
sealed interface Value {
    Value NIL = new Word("nil");
    Raised UNDEFINED_NAME = new Raised("NameError", true);

    /** Returns source that gives this value. Unless it is {@link Raised}, that is also what {@code inspect} shows. */
    String literal();

    static Int of(long number) {
        return new Int(BigInteger.valueOf(number));
    }

    record Int(BigInteger number) implements Value {
        @Override
        public String literal() {
            return number.toString();
        }
    }

    /** ASCII without {@code #}, which versions escape differently. */
    record Text(String text) implements Value {
        @Override
        public String literal() {
            return '"'
                    + text.replace("\\", "\\\\")
                            .replace("\"", "\\\"")
                            .replace("\n", "\\n")
                            .replace("\t", "\\t")
                    + '"';
        }
    }

    record Truth(boolean holds) implements Value {
        @Override
        public String literal() {
            return String.valueOf(holds);
        }
    }

    record Items(List<Value> items) implements Value {
        @Override
        public String literal() {
            return items.stream().map(Value::literal).collect(joining(", ", "[", "]"));
        }
    }

    /** Anything else, as it is written: nil, a symbol, a class. */
    record Word(String literal) implements Value {}

    /**
     * No value, but an error of that class.
     *
     * @param ofBareName whether it is for a name that could have been a variable or a method
     */
    record Raised(String errorClass, boolean ofBareName) implements Value {
        Raised(String errorClass) {
            this(errorClass, false);
        }

        @Override
        public String literal() {
            return "raise " + errorClass;
        }
    }
}
