package org.namecheck.internal.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.rules.Rule;

/** What ten times the tries, and ten times the length of a case, cost. */
final class Scaling {
    private Scaling() {}

    static void run() throws Exception {
        double[] rates = Rates.measure(
                Rates.CPU,
                () -> times(10, Workload.MIXED, 1000),
                () -> times(1, Workload.MIXED, 10_000),
                () -> times(10, Workload.keyed(1000, 1000), 300),
                () -> times(1, Workload.keyed(10_000, 10_000), 300));
        Rates.print("10,000 tries against 1,000: %.1f times the CPU time", rates[0] / rates[1]);
        Rates.print("cases of 10,000 operations against 1,000: %.1f times the CPU time", rates[2] / rates[3]);
        long few = peakHeap(1000);
        long many = peakHeap(10_000);
        Rates.print(
                "live heap at its peak: %,d KiB at 1,000 tries, %,d KiB at 10,000; ratio %.2f",
                few >> 10, many >> 10, (double) many / few);
    }

    private static long times(int count, Rule rule, int tries) {
        for (int i = 0; i < count; i++) {
            Workload.check(References.CLASSIC, rule, tries);
        }
        return count;
    }

    /** Collects garbage at 50 evenly spaced cases, and returns the most that was left. */
    private static long peakHeap(int tries) {
        AtomicLong peak = new AtomicLong();
        AtomicInteger cases = new AtomicInteger();
        Supplier<Component> sampling = () -> {
            if (cases.incrementAndGet() % (tries / 50) == 0) {
                ManagementFactory.getMemoryMXBean().gc();
                peak.accumulateAndGet(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(), Math::max);
            }
            return ReferenceTables.classic();
        };
        Workload.check(Implementation.of("sampled", List.of(sampling)), Workload.MIXED, tries);
        return peak.get();
    }
}
