package org.namecheck.internal.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Evidence;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.search.Violation;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/**
 * How one planted fault fared on each seed, which is one line of a record. In {@code table.lost-key 40 -
 * 95@table.model.core}, its own rule caught it after 40 operations on seed 1, nothing did on seed 2, and another rule did
 * on seed 3.
 */
record Catches(String fault, List<Optional<Catch>> bySeed) {
    private static final String MISS = "-";
    private static final Pattern CATCH = Pattern.compile("(\\d{1,18})(?:@(.+))?");

    /** How many operations the rule that caught it had run, and which rule that was if not the fault's own. */
    record Catch(long operations, @Nullable String otherRule) {
        @Override
        public String toString() {
            return operations + (otherRule == null ? "" : "@" + otherRule);
        }
    }

    /** Runs the seeds from 1 up, each until the first catch, without shrinking. */
    static Catches measure(Fault fault, int seeds) {
        try (Target target = new InProcessTarget(fault.implementation(), Settings.DEFAULT_TIMEOUT)) {
            return new Catches(
                    fault.name(),
                    LongStream.rangeClosed(1, seeds)
                            .mapToObj(seed -> Settings.seeded(seed).withoutShrinking())
                            .map(settings -> firstCatch(new Checker(Rules.BOOK, target, settings), fault))
                            .toList());
        }
    }

    private static Optional<Catch> firstCatch(Checker checker, Fault fault) {
        Rule own = Rules.BOOK.get(fault.rule());
        Evidence evidence = checker.search(own);
        if (!evidence.found().isEmpty()) {
            return Optional.of(new Catch(evidence.operations(), null));
        }
        List<Rule> others = Rules.BOOK.all().stream()
                .filter(rule -> !rule.equals(own) && checker.isClaimed(rule))
                .sorted(Comparator.comparing(rule -> !rule.isGeneral()))
                .toList();
        for (Rule rule : others) {
            Evidence other = checker.search(rule);
            if (other.found().stream().anyMatch(seen -> isFairlyBlamed(rule, seen.violation()))) {
                return Optional.of(new Catch(other.operations(), rule.id()));
            }
        }
        return Optional.empty();
    }

    /** A rule is not to blame for a call that only prepares its case. */
    private static boolean isFairlyBlamed(Rule rule, Violation violation) {
        return rule.isGeneral()
                || (violation.call().isPresent() && violation.trial().about().test(violation.index()));
    }

    /** Reads a record, by the names of its faults. */
    static Map<String, Catches> read(Path file) {
        Map<String, Catches> all = new LinkedHashMap<>();
        List<String> lines = TextFile.read(file).lines().toList();
        for (int line = 1; line <= lines.size(); line++) {
            List<String> words = List.of(lines.get(line - 1).split(" "));
            if (words.size() < 2) {
                throw new BadInput(file.toString(), line, "expected a fault's name, and an entry for each seed");
            }
            List<Optional<Catch>> bySeed = new ArrayList<>();
            for (String word : words.subList(1, words.size())) {
                Matcher entry = CATCH.matcher(word);
                if (entry.matches()) {
                    bySeed.add(Optional.of(new Catch(Long.parseLong(entry.group(1)), entry.group(2))));
                } else if (word.equals(MISS)) {
                    bySeed.add(Optional.empty());
                } else {
                    throw new BadInput(file.toString(), line, "expected a number of operations or -, not " + word);
                }
            }
            all.put(words.get(0), new Catches(words.get(0), bySeed));
        }
        return all;
    }

    /** Returns the share of the seeds on which some rule caught it. */
    double share() {
        return (double) catches().count() / bySeed.size();
    }

    /** Returns the median number of operations over the seeds on which it was caught, or 0 if there are none. */
    long operations() {
        long[] sorted = catches().mapToLong(Catch::operations).sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }

    String summary() {
        String others = catches()
                .flatMap(one -> Stream.ofNullable(one.otherRule))
                .distinct()
                .collect(joining(", "));
        return "%d of %d seeds".formatted(catches().count(), bySeed.size())
                + (share() == 0 ? "" : ", after " + Terminal.count(operations(), "operation"))
                + (others.isEmpty() ? "" : "; on some only by " + others);
    }

    private Stream<Catch> catches() {
        return bySeed.stream().flatMap(Optional::stream);
    }

    /** Returns its line in a record. */
    @Override
    public String toString() {
        return bySeed.stream().map(one -> one.map(Catch::toString).orElse(MISS)).collect(joining(" ", fault + " ", ""));
    }
}
