package org.namecheck.internal.reference.embedding.runtime;

import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.object.RString;

/**
 * Keeps a runaway program from filling the JVM's heap. Only what is still reachable counts, so a long
 * computation that keeps little is never refused.
 */
public final class Heap {
    /** Bytes for one element of an array or one local variable, with a small integer in it. */
    static final long SLOT = 96;

    private static final long OBJECT = 256;
    private static final long MAX_LIVE = 48 << 20;
    private static final long SPARE = 1 << 20;
    private static final int MAX_TEXT = 1 << 22;
    private static final int MAX_BITS = 1 << 19;

    private record Allocation(WeakReference<Object> owner, long bytes) {}

    private final List<Allocation> allocations = new ArrayList<>();
    private final Map<RObject, Long> addresses = new WeakHashMap<>();
    private long lastAddress;
    private long charged;

    /** Waiting until twice the limit keeps collections rare for a program that lives near it. */
    private long nextCount = 2 * MAX_LIVE;

    /** Returns the addition, if a string or an operation's output can take it. */
    public static String checkLength(CharSequence text, String addition) {
        if (text.length() + addition.length() > MAX_TEXT) {
            throw Abort.exhausted("a string or an operation's output passed " + MAX_TEXT + " characters");
        }
        return addition;
    }

    /** Joins the pieces of a string. They wait as Ruby strings so that they are counted meanwhile. */
    public static String join(List<RString> pieces) {
        StringBuilder text = new StringBuilder();
        pieces.forEach(piece -> text.append(checkLength(text, piece.text)));
        return text.toString();
    }

    /** Counts an object and that many further bytes, for as long as the owner lives. */
    <T> T charge(T owner, long bytes) {
        if (charged > nextCount) {
            count();
        }
        allocations.add(new Allocation(new WeakReference<>(owner), OBJECT + bytes));
        charged += OBJECT + bytes;
        return owner;
    }

    BigInteger integer(BigInteger value) {
        if (value.bitLength() > MAX_BITS) {
            throw Abort.exhausted("an integer passed " + MAX_BITS + " bits");
        }
        return value.bitLength() > OBJECT ? charge(value, value.bitLength() / Byte.SIZE) : value;
    }

    long address(RObject object) {
        return addresses.computeIfAbsent(object, unseen -> ++lastAddress);
    }

    /** After a refusal there is a little room, up to a point, in which a later evaluation can let go of things. */
    private void count() {
        nextCount = 2 * MAX_LIVE;
        if (sweep() > MAX_LIVE) {
            System.gc();
            if (sweep() > MAX_LIVE) {
                nextCount = Math.min(charged + SPARE, 3 * MAX_LIVE);
                throw Abort.exhausted("the program holds more than " + MAX_LIVE + " bytes");
            }
        }
    }

    /** Forgets what has been collected, and returns how much is left. */
    private long sweep() {
        allocations.removeIf(allocation -> allocation.owner().refersTo(null));
        charged = allocations.stream().mapToLong(Allocation::bytes).sum();
        return charged;
    }
}
