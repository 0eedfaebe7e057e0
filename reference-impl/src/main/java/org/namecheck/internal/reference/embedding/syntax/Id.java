package org.namecheck.internal.reference.embedding.syntax;

/**
 * An interned name ({@code ID}). A Ruby symbol is one of these too.
 *
 * @param number what the interpreter's symbol table gave for the name, and the key in every table
 */
public record Id(long number, String name) {
    @Override
    public boolean equals(Object other) {
        return other instanceof Id id && id.number == number;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(number);
    }

    @Override
    public String toString() {
        return name;
    }
}
