package org.namecheck.internal.faults.optimised;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The names that {@link PackedSymbols} does not pack. Each has a serial, lies in an arena behind its length, and is found
 * through a chain, or through a tree once its chain has grown too long.
 */
final class ChainedNames {
    private static final int LONGEST_CHAIN = 100;
    private static final int PAGE = 4096;
    private static final int SERIALS_IN_A_PAGE = 512;
    private static final int INLINE = 24;
    private static final int NONE = -1;

    /** In place of a one-byte length, says that four bytes of length follow. */
    private static final int ESCAPE = 255;

    private final @Nullable SymbolFault fault;

    private ByteBuffer arena = ByteBuffer.allocate(1024);
    private int serials;

    /** By serial: where the name lies, its hash, and the next serial of its chain. */
    private int[] offsets = new int[64];

    private int[] hashes = new int[64];
    private int[] next = new int[64];

    private int[] heads = emptyChains(64);
    private int chained;
    private final Map<byte[], Integer> overflow = new TreeMap<>(Arrays::compare);

    /** By the low bits of a hash, the serial that was last asked for. */
    private final int[] recent = emptyChains(64);

    private final byte[] lastWord = new byte[Long.BYTES];

    ChainedNames(@Nullable SymbolFault fault) {
        this.fault = fault;
    }

    byte[] listed(int serial) {
        int page = (fault == SymbolFault.DIRECTORY_PAGE_OFF_BY_ONE ? serial - 1 : serial) / SERIALS_IN_A_PAGE;
        return stored(page * SERIALS_IN_A_PAGE + serial % SERIALS_IN_A_PAGE);
    }

    boolean isNewestAndEndsPage(long serial) {
        return serial == serials - 1 && arena.position() % PAGE == 0;
    }

    int recentSerial(byte[] name) {
        int hash = Arrays.hashCode(name);
        int line = hash & (recent.length - 1);
        if (recent[line] == NONE || hashes[recent[line]] != hash || stored(recent[line]).length != name.length) {
            recent[line] = serial(name, false);
        }
        return recent[line];
    }

    /** Finds or adds the name. */
    int serial(byte[] name, boolean unsigned) {
        byte[] key = key(name);
        int hash = unsigned ? Arrays.hashCode(new String(key, ISO_8859_1).toCharArray()) : hash(key);
        int length = 0;
        for (int serial = heads[chainOf(hash)]; serial != NONE; serial = next[serial]) {
            if (fault == SymbolFault.ZERO_TAG_IS_EMPTY && (byte) hashes[serial] == 0) {
                continue;
            }
            if (fault == SymbolFault.CHAIN_MATCHES_PREFIX
                    ? Arrays.equals(Arrays.copyOf(stored(serial), name.length), name)
                    : hashes[serial] == hash && Arrays.equals(key(stored(serial)), key)) {
                if (fault == SymbolFault.MOVE_TO_FRONT_DROPS_NAMES && length > 0) {
                    int head = heads[chainOf(hash)];
                    next[head] = next[serial];
                    next[serial] = head;
                    heads[chainOf(hash)] = serial;
                }
                return serial;
            }
            length++;
        }
        Integer moved = overflow.get(name);
        if (moved != null) {
            return moved;
        }
        if (length >= LONGEST_CHAIN) {
            moveToOverflow(chainOf(hash));
            if (fault == SymbolFault.TREE_KEEPS_CALLERS_BUFFER) {
                overflow.put(name, serials);
                return store(name, hash);
            }
        }
        int chain = chainOf(hash);
        if (chained >= heads.length) {
            doubleChains();
        }
        int serial = store(name, hash);
        link(serial, fault == SymbolFault.CHAIN_PICKED_BEFORE_DOUBLING ? chain : chainOf(hash));
        return serial;
    }

    private int hash(byte[] key) {
        if (fault != SymbolFault.PADDING_KEEPS_OLD_BYTES || key.length % Long.BYTES == 0) {
            return Arrays.hashCode(key);
        }
        int whole = key.length & -Long.BYTES;
        System.arraycopy(key, whole, lastWord, 0, key.length - whole);
        return 31 * Arrays.hashCode(Arrays.copyOf(key, whole)) + Arrays.hashCode(lastWord);
    }

    /** Returns what is hashed and compared. */
    private byte[] key(byte[] name) {
        return fault == SymbolFault.LONG_NAMES_KNOWN_BY_ENDS && name.length > 64
                ? ByteBuffer.allocate(68)
                        .putInt(name.length)
                        .put(name, 0, 32)
                        .put(name, name.length - 32, 32)
                        .array()
                : name;
    }

    private void moveToOverflow(int chain) {
        if (fault != SymbolFault.LONG_CHAIN_DROPPED) {
            members(heads[chain]).forEach(serial -> {
                overflow.put(stored(serial), serial);
                chained--;
            });
        }
        heads[chain] = NONE;
    }

    private void doubleChains() {
        int[] oldestFirst = Arrays.stream(heads).flatMap(this::members).sorted().toArray();
        if (oldestFirst.length != chained) {
            throw new IllegalStateException("counted " + chained + " names, and found " + oldestFirst.length);
        }
        heads = emptyChains(2 * heads.length);
        chained = 0;
        if (fault == SymbolFault.DOUBLING_LOSES_OVERFLOW) {
            overflow.clear();
        }
        for (int i = fault == SymbolFault.DOUBLING_LOSES_OLDEST ? 1 : 0; i < oldestFirst.length; i++) {
            int chain = chainOf(hashes[oldestFirst[i]]);
            link(oldestFirst[i], fault == SymbolFault.RELINKING_HAS_16_BITS ? chain & 0xFFFF : chain);
        }
    }

    private void link(int serial, int chain) {
        next[serial] = heads[chain];
        heads[chain] = serial;
        chained++;
    }

    private IntStream members(int head) {
        return IntStream.iterate(head, serial -> serial != NONE, serial -> next[serial]);
    }

    private int chainOf(int hash) {
        return (hash ^ (hash >>> 16)) & (heads.length - 1);
    }

    /** Copies the name into the arena, and returns its new serial. */
    private int store(byte[] given, int hash) {
        byte[] name = viaStoredForm(given);
        if (serials == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * serials);
            hashes = Arrays.copyOf(hashes, 2 * serials);
            next = Arrays.copyOf(next, 2 * serials);
        }
        if (arena.remaining() < (fault == SymbolFault.ROOM_IGNORES_LENGTH ? 0 : 1 + Integer.BYTES) + name.length) {
            int extra = fault == SymbolFault.ARENA_DOUBLES_ONCE ? 0 : name.length;
            arena = ByteBuffer.allocate(2 * (arena.capacity() + extra)).put(arena.flip());
        }
        offsets[serials] = fault == SymbolFault.OFFSETS_HAVE_16_BITS ? arena.position() & 0xFFFF : arena.position();
        hashes[serials] = hash;
        int measured = fault == SymbolFault.LENGTH_FORM_BY_CHARACTERS ? new String(name, UTF_8).length() : name.length;
        if (measured < ESCAPE || (name.length == ESCAPE && fault == SymbolFault.LENGTH_MEETS_ESCAPE)) {
            arena.put((byte) name.length);
        } else {
            arena.put((byte) ESCAPE).putInt(name.length);
        }
        arena.put(name);
        return serials++;
    }

    /** Returns what is left of a name once it has been kept inline, or less the start that the one before has too. */
    private byte[] viaStoredForm(byte[] name) {
        if (fault == SymbolFault.INLINE_NAME_LOSES_LAST_BYTE && name.length == INLINE) {
            return Arrays.copyOf(name, INLINE - 1);
        }
        if (fault == SymbolFault.SHARED_PREFIX_HAS_8_BITS && serials > 0) {
            byte[] before = stored(serials - 1);
            int shared = Math.max(0, Arrays.mismatch(before, name));
            int counted = shared & 0xFF;
            return ByteBuffer.allocate(counted + name.length - shared)
                    .put(before, 0, counted)
                    .put(name, shared, name.length - shared)
                    .array();
        }
        return name;
    }

    private byte[] stored(int serial) {
        ByteBuffer from = arena.duplicate().position(offsets[serial]);
        int length = Byte.toUnsignedInt(from.get());
        // The slice refuses a length that runs past the arena, before anything that large is allocated.
        length = length == ESCAPE ? from.getInt() : length;
        length = fault == SymbolFault.LONG_LENGTH_IS_SIGNED ? (short) length : length;
        ByteBuffer text = from.slice(from.position(), length);
        byte[] name = new byte[length];
        text.get(name);
        if (fault == SymbolFault.NAME_STRADDLES_PAGE) {
            int start = from.position();
            for (int i = PAGE - start % PAGE; i < length; i++) {
                name[i] = arena.get(start - start % PAGE + (start + i) % PAGE);
            }
        }
        return name;
    }

    private static int[] emptyChains(int count) {
        int[] heads = new int[count];
        Arrays.fill(heads, NONE);
        return heads;
    }
}
