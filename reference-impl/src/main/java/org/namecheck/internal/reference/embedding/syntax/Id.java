package org.namecheck.internal.reference.embedding.syntax;

/**
 * An interned name ({@code ID}). A Ruby symbol is one of these too.
 *
 * @param number what the interpreter's symbol table gave for the name, and the key in every table
 */
public record Id(Long number, String name) {
    @Override
    public boolean equals(Object other) {
        return other instanceof Id id && id.number.equals(number);
    }

    @Override
    public int hashCode() {
        return number.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
