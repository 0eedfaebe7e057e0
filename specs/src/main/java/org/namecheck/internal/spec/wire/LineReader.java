package org.namecheck.internal.spec.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;

/** Cuts a stream into lines of bytes, and refuses a line that is too long before it can fill the heap. */
public final class LineReader {
    /** The longest line that is read. */
    public static final int MAX_BYTES = 64 << 20;

    private final InputStream in;
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    private int next;
    private int filled;

    public LineReader(InputStream in) {
        this.in = in;
    }

    /** Moves to the next line. Returns false at the end of the stream; {@link #unfinished} then tells what was left. */
    public boolean advance() throws IOException, Malformed {
        start = next;
        for (int scanned = 0; ; scanned++) {
            if (start + scanned == filled && !fill()) {
                return false;
            }
            if (buffer[start + scanned] == '\n') {
                end = start + scanned;
                next = end + 1;
                return true;
            }
        }
    }

    /** Reads the current line as JSON, to which a final CR is white space. */
    public @Nullable Object json() throws Malformed {
        return Json.read(buffer, start, end - start);
    }

    /** Returns whether the current line is exactly those bytes. */
    public boolean is(byte[] line) {
        return Arrays.equals(buffer, start, end, line, 0, line.length);
    }

    /** Returns the current line's length in bytes. */
    public int length() {
        return end - start;
    }

    /** Returns the start of the current line, for a message. */
    public String excerpt() {
        return excerpt(start, end);
    }

    /** Returns the start of what has arrived after the last whole line, for a message. */
    public String unfinished() {
        return excerpt(next, filled);
    }

    /** Returns whether more can be read without waiting. */
    public boolean ready() throws IOException {
        return next < filled || in.available() > 0;
    }

    private String excerpt(int from, int to) {
        int length = Math.max(0, Math.min(to - from, 200));
        return new String(buffer, from, length, UTF_8) + (from + length < to ? "..." : "");
    }

    private boolean fill() throws IOException, Malformed {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, filled - start);
            filled -= start;
            start = 0;
            next = 0;
        }
        if (filled > MAX_BYTES) {
            end = filled;
            throw new Malformed("longer than the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, filled * 2 < MAX_BYTES ? filled * 2 : MAX_BYTES + 1);
        }
        int count = in.read(buffer, filled, buffer.length - filled);
        filled += Math.max(count, 0);
        return count > 0;
    }
}
