package org.namecheck.internal.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Evidence;
import org.namecheck.internal.search.RuleFilter;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code namecheck faults}: how well the rules catch the planted faults. */
@Command(
        name = "faults",
        description = "Show which rules catch which planted fault, and how soon.",
        footer = {"%nExample:", "  namecheck faults --only 'table.*' --seeds 20"})
final class FaultsCommand extends Subcommand {
    /** On a smaller share of the seeds, a fault counts as missed in a record. */
    private static final double RELIABLE = 0.9;

    @Option(
            names = "--only",
            paramLabel = "GLOB",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            description = "Only the faults whose name matches, as in 'table.*'.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Run each fault's own rule on the seeds from 1 to N. Default: 1.")
    private int seeds = 1;

    @Option(names = "--own-rule", description = "Leave out the other rules, and do not shrink. Much quicker.")
    private boolean ownRuleOnly;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Stop at each seed's first catch, by any rule that is fairly blamed, and write down after how"
                    + " many operations it came. Fails if a fault is caught on fewer than nine in ten seeds.")
    private @Nullable Path recordFile;

    @Option(
            names = "--compare",
            paramLabel = "FILE",
            description = "Measure as --record does, and show that earlier record beside it.")
    private @Nullable Path earlierFile;

    /** What the rules made of one fault. The counterexample and the other rules are those of the first seed. */
    private record Detection(Trace first, long seedsCaught, long mostCases, List<Trace> others) {}

    /** What is kept of a search, whose cases may be huge. */
    private record Trace(String rule, long cases, boolean violated, int calls, long runs) {
        static Trace of(Evidence evidence) {
            return evidence.found().stream()
                    .findFirst()
                    .map(seen -> new Trace(
                            evidence.rule(),
                            evidence.cases(),
                            true,
                            seen.violation().trial().calls().size(),
                            seen.runs()))
                    .orElse(new Trace(evidence.rule(), evidence.cases(), false, 0, 0));
        }
    }

    @Override
    int run(Terminal terminal) {
        if (seeds < 1) {
            throw new BadInput("--seeds must be at least 1");
        }
        List<Fault> faults = new RuleFilter(only).select("fault", Faults.ALL, Fault::name);
        if (recordFile == null && earlierFile == null) {
            return showRules(terminal, faults);
        } else if (ownRuleOnly) {
            throw new BadInput("--own-rule does not go with --record or --compare, which try other rules on a miss");
        }
        return showCatches(terminal, faults);
    }

    private int showCatches(Terminal terminal, List<Fault> faults) {
        Map<String, Catches> earlier = earlierFile == null ? Map.of() : Catches.read(earlierFile);
        List<Catches> all = new ArrayList<>();
        for (Fault fault : faults) {
            terminal.progress(fault.name());
            Catches now = Catches.measure(fault, seeds);
            all.add(now);
            Catches before = earlier.get(fault.name());
            boolean missed = now.share() < RELIABLE;
            terminal.line(
                    missed ? Terminal.Style.RED : Terminal.Style.BOLD,
                    fault.name() + (missed ? " MISSED" : ""),
                    ": " + now.summary() + (before == null ? "" : " (was " + before.summary() + ")"));
        }
        long caught = all.stream().filter(now -> now.share() >= RELIABLE).count();
        terminal.line("\n%d of %s caught on at least nine in ten seeds"
                .formatted(caught, Terminal.count(all.size(), "fault")));
        if (earlierFile != null) {
            compare(terminal, all, earlier);
        }
        if (recordFile != null) {
            TextFile.replace(recordFile, all.stream().map(now -> now + "\n").collect(joining()));
        }
        return Exit.of(caught < all.size(), false);
    }

    private static void compare(Terminal terminal, List<Catches> all, Map<String, Catches> earlier) {
        List<Double> ratios = new ArrayList<>();
        for (Catches now : all) {
            Catches before = earlier.get(now.fault());
            if (before != null && now.share() < before.share()) {
                terminal.line("caught less often than before: " + now.fault());
            }
            if (before != null && now.operations() > 0 && before.operations() > 0) {
                ratios.add((double) now.operations() / before.operations());
            }
        }
        ratios.stream()
                .sorted()
                .skip(ratios.size() / 2)
                .findFirst()
                .ifPresent(median -> terminal.line(String.format(
                        Locale.ROOT, "the median fault takes %.2f times as many operations as before", median)));
    }

    private int showRules(Terminal terminal, List<Fault> faults) {
        List<Detection> detections = new ArrayList<>();
        for (Fault fault : faults) {
            terminal.progress(fault.name());
            try (Target target = new InProcessTarget(fault.implementation(), Settings.DEFAULT_TIMEOUT)) {
                detections.add(measure(fault, target));
            }
            print(terminal, fault, detections.get(detections.size() - 1));
        }
        long caught = detections.stream()
                .filter(detection -> detection.seedsCaught == seeds)
                .count();
        terminal.line("\n%d of %s caught by their own rule on %s"
                .formatted(
                        caught,
                        Terminal.count(detections.size(), "fault"),
                        seeds == 1 ? "seed 1" : "each of " + seeds + " seeds"));
        if (!ownRuleOnly) {
            long[] broken = detections.stream()
                    .mapToLong(detection -> detection.others.size() + (detection.first.violated ? 1L : 0L))
                    .sorted()
                    .toArray();
            terminal.line("the median fault breaks " + Terminal.count(broken[broken.length / 2], "rule"));
        }
        return Exit.of(caught < detections.size(), false);
    }

    private Detection measure(Fault fault, Target target) {
        Rule own = Rules.BOOK.get(fault.rule());
        List<Trace> runs = LongStream.rangeClosed(1, seeds)
                .mapToObj(seed -> new Settings(seed, OptionalInt.empty(), seed == 1 && !ownRuleOnly))
                .map(settings -> new Checker(Rules.BOOK, target, settings).search(own))
                .map(Trace::of)
                .toList();
        Checker checker = new Checker(Rules.BOOK, target, Settings.seeded(1).withoutShrinking());
        List<Trace> others = Rules.BOOK.all().stream()
                .filter(rule -> !ownRuleOnly && !rule.equals(own) && checker.isClaimed(rule))
                .map(checker::search)
                .map(Trace::of)
                .filter(Trace::violated)
                .toList();
        return new Detection(
                runs.get(0),
                runs.stream().filter(Trace::violated).count(),
                runs.stream().mapToLong(Trace::cases).max().orElseThrow(),
                others);
    }

    private void print(Terminal terminal, Fault fault, Detection detection) {
        String evidence = "caught on %d of %d seeds".formatted(detection.seedsCaught, seeds);
        if (detection.seedsCaught == seeds) {
            evidence = (seeds == 1 ? "after " : "within ") + Terminal.count(detection.mostCases, "case");
        }
        if (detection.first.violated && !ownRuleOnly) {
            evidence += ", shrunk to "
                    + Terminal.count(detection.first.calls, "operation") + " in "
                    + Terminal.count(detection.first.runs, "run");
        }
        boolean caught = detection.seedsCaught == seeds;
        terminal.line(caught ? Terminal.Style.BOLD : Terminal.Style.RED, fault.name() + (caught ? "" : " MISSED"), "");
        terminal.line("  %-48s %s".formatted(fault.rule(), evidence));
        detection.others.forEach(other ->
                terminal.line("  %-48s also, after %s".formatted(other.rule(), Terminal.count(other.cases(), "case"))));
    }
}
