package org.namecheck.internal.spec;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Hands a file's text to a parser, and refuses the file once half of the heap is in use. A JVM whose heap is nearly
 * full collects for minutes before it gives up. A limit in bytes would not do: a transcript takes many times its size
 * and results take little more, so it would shut out files that fit.
 */
public final class HeapLimit extends StringReader {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    /** How much text is read between looks at the heap. A shorter file is never blamed for a heap that others filled. */
    private static final long STRIDE = HEAP / 256;

    private final String file;
    private long sinceLook;

    public HeapLimit(String file, String text) {
        super(text);
        this.file = file;
    }

    /** As {@link String#lines}. */
    public static Stream<String> lines(String file, String text) {
        return text.length() < STRIDE ? text.lines() : new BufferedReader(new HeapLimit(file, text)).lines();
    }

    /** Refuses the file too if reading it asks for more at once than the heap has left. */
    public static <T> T within(String file, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (OutOfMemoryError e) {
            throw tooLarge(file);
        }
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        sinceLook += length;
        if (sinceLook >= STRIDE) {
            sinceLook = 0;
            // Much of what is in use may be garbage. The gap between the two shares keeps collections few.
            if (used() > HEAP / 3 * 2) {
                System.gc();
                if (used() > HEAP / 2) {
                    throw tooLarge(file);
                }
            }
        }
        return super.read(buffer, offset, length);
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static BadInput tooLarge(String file) {
        return new BadInput(file + ": too large for a heap of " + (HEAP >> 20)
                + " MiB; give Java more, as in NAMECHECK_JAVA_OPTS=-Xmx" + Math.max(2, HEAP >> 28) + "g");
    }
}
