package org.namecheck.internal.spec.table;

import org.namecheck.internal.spec.Call;

/** The hash type of {@code init_table}: keys are one key when they are congruent modulo {@code modulus}. */
public record Congruence(long modulus, long spread, long bias) {
    public static Congruence of(Call initTable) {
        return new Congruence(initTable.integer(2), initTable.integer(3), initTable.integer(4));
    }

    /** Returns the least key that is one with this key. */
    public long residue(long key) {
        return key % modulus;
    }

    public int hash(long key) {
        return (int) (residue(key) % spread + bias);
    }

    /** Returns whether every hash fits a signed 32-bit integer, as the protocol promises. */
    public boolean fits() {
        return Math.min(modulus, spread) - 1 + bias <= Integer.MAX_VALUE;
    }
}
