package org.namecheck.internal.faults.optimised;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The bins of a {@link ProbingTable}, each of 8, 16 or 32 bits: as few as the indices of its entries need. */
final class NarrowBins {
    private final @Nullable TableFault fault;
    private final int width;
    private final ByteBuffer bytes;

    NarrowBins(@Nullable TableFault fault, int count) {
        this.fault = fault;
        int mostForShorts = fault == TableFault.SHORT_BINS_TOO_LONG ? 1 << 17 : 1 << 16;
        width = count <= 1 << 8 ? 1 : count <= mostForShorts ? 2 : 4;
        bytes = ByteBuffer.allocate(count * width);
    }

    NarrowBins copy() {
        NarrowBins copy = new NarrowBins(fault, bytes.capacity() / width);
        copy.bytes.put(0, bytes.array());
        return copy;
    }

    int get(int at) {
        return switch (width) {
            case 1 -> fault == TableFault.BYTE_BINS_SIGNED ? bytes.get(at) : Byte.toUnsignedInt(bytes.get(at));
            case 2 -> bytes.getChar(2 * at);
            default -> bytes.getInt(4 * at);
        };
    }

    void set(int at, int held) {
        switch (width) {
            case 1 -> bytes.put(at, (byte) held);
            case 2 -> bytes.putChar(2 * at, (char) held);
            default -> bytes.putInt(4 * at, held);
        }
    }
}
