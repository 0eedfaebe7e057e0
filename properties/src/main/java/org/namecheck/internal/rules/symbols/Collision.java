package org.namecheck.internal.rules.symbols;

/**
 * Two names of one length that a well-known 32-bit hash function cannot tell apart. Each function reads a name from
 * left to right with no state but the hash, so the two still collide when the same text is put after both.
 */
enum Collision {
    TIMES_31("xL", "wk"),
    TIMES_33("ei", "fH"),
    TIMES_33_XOR("pr", "qS"),
    TIMES_997("ypqwiGn", "XnrHQiQ"),
    TIMES_65599("zIMIjgh", "NfZHzfR"),
    FNV_1("ZufGMt", "CubSke"),
    FNV_1A("bsYkOP", "NTNbhr"),
    ONE_AT_A_TIME("mqxrk", "oyVBE"),
    CRC_32("TGTQirva", "NUsciQbS"),
    MURMUR_3("vLtWMGDX", "DwofKVPD");

    final String first;
    final String second;

    Collision(String first, String second) {
        this.first = first;
        this.second = second;
    }

    /**
     * Returns 1,024 letters of the Thue-Morse sequence. With the letters swapped, it has the same hash under every
     * {@code hash * odd + byte} of up to 64 bits.
     */
    static String thueMorse(char even, char odd) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 1024; i++) {
            text.append(Integer.bitCount(i) % 2 == 0 ? even : odd);
        }
        return text.toString();
    }
}
