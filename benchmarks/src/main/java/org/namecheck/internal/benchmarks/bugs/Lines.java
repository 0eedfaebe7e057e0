package org.namecheck.internal.benchmarks.bugs;

import java.util.BitSet;

/** What the classes of a {@link Mutator} report to. It notes the lines that run, and ends a loop that would not end. */
public final class Lines {
    /** The lines that may run between one new map and the next. Steps are counted, so a slow machine changes nothing. */
    private static final long FUEL = 1_000_000_000;

    private static boolean[] run = new boolean[0];
    private static long fuel = FUEL;

    private Lines() {}

    public static void reach(int line) {
        run[line] = true;
        if (--fuel < 0) {
            throw new AssertionError("a hang");
        }
    }

    /** A mutant that has hung once stays so, or each later case would take as long. */
    public static void newMap() {
        fuel = fuel < 0 ? fuel : FUEL;
    }

    static void reset(int lines) {
        run = new boolean[lines];
        fuel = FUEL;
    }

    static BitSet run() {
        BitSet lines = new BitSet();
        for (int line = 0; line < run.length; line++) {
            lines.set(line, run[line]);
        }
        return lines;
    }
}
