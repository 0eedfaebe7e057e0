package org.namecheck.internal.benchmarks.bugs;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.rules.Mixer;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Counterexample;
import org.namecheck.internal.search.Search;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.search.Violation;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.Variants;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.LimitedTarget;
import org.namecheck.internal.target.ProcessTarget;
import org.namecheck.internal.target.Target;

/** Checks each buggy release with default settings, up to the first case that fails there and passes on the fixed one. */
public final class RealBugs {
    /** Some tables hash at random, so one pass could be luck. */
    static final int PASSES = 10;

    static final String BOTH_FAIL = "both releases fail";

    private static final int LONGEST_SHRUNK = 20_000;

    private static final Settings DEFAULTS = Settings.seeded(Settings.DEFAULT_SEED);

    /** A case that tells the releases apart, and how long the search for it took. */
    private record Catch(Counterexample counterexample, double seconds) {}

    private RealBugs() {}

    /** Runs the bugs that those words name, or all. */
    public static void run(List<String> words) throws IOException {
        List<RealBug> bugs = RealBug.namedBy(words);
        List<RealBug> expressible =
                bugs.stream().filter(bug -> bug.inexpressible() == null).toList();
        Releases releases = Releases.inTarget();
        releases.fetchJars(expressible);
        int caught = 0;
        for (RealBug bug : bugs) {
            Optional<Catch> found = expressible.contains(bug) ? measure(bug, releases) : Optional.empty();
            String miss = bug.inexpressible() == null ? "missed" : "missed  not expressible: " + bug.inexpressible();
            System.out.printf(
                    "%-24s %s%n", bug.name(), found.map(RealBugs::describe).orElse(miss));
            caught += found.isPresent() ? 1 : 0;
        }
        System.out.printf(
                "caught %d of %d bugs, of which %d are expressible; the cases are in target/real-bugs/cases%n",
                caught, bugs.size(), expressible.size());
    }

    private static Optional<Catch> measure(RealBug bug, Releases releases) {
        try (Target buggy = new ProcessTarget(releases.launch(bug, bug.buggy()), Settings.DEFAULT_TIMEOUT);
                Target fixed = new ProcessTarget(releases.launch(bug, bug.fixed()), Settings.DEFAULT_TIMEOUT)) {
            Optional<Catch> found = tellApart(buggy, fixed);
            TextFile.replace(
                    releases.folder().resolve("cases/" + bug.name() + ".txt"),
                    found.map(it -> it.counterexample.transcript()).orElse("# missed\n"));
            return found;
        }
    }

    private static Optional<Catch> tellApart(Target buggy, Target fixed) {
        long start = System.nanoTime();
        Optional<Counterexample> found = firstCase(buggy, fixed, DEFAULTS);
        double seconds = (System.nanoTime() - start) / 1e9;
        return found.map(seen -> new Catch(shrunk(seen, buggy, fixed), seconds));
    }

    /** Returns the first case that tells the releases apart, as it was found. */
    static Optional<Counterexample> firstCase(Target buggy, Target fixed, Settings settings) {
        Checker checker = new Checker(Rules.BOOK, buggy, settings.withoutShrinking());
        for (Rule rule : Agenda.inOrderOfWork(
                Rules.BOOK.all().stream().filter(checker::isClaimed).toList())) {
            Optional<Counterexample> found =
                    checker.search(rule).found().stream().findFirst();
            if (found.isPresent() && !passes(found.get(), fixed)) {
                Violation shared = found.get().violation();
                System.err.println("  " + BOTH_FAIL + " " + rule.id() + ": " + Printable.line(shared.received(), 150));
                Optional<Call> variant = shared.call().filter(call -> !call.isPlain());
                if (shared.kind() == Failure.Kind.HANG && variant.isPresent()) {
                    // To meet it again in each rule would take hours.
                    return firstCase(new LimitedTarget(buggy, hello -> without(variant.get(), hello)), fixed, settings);
                }
                found = searchAgain(checker, rule, fixed);
            }
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Hello without(Call variant, Hello hello) {
        Map<String, Offer> offers = new HashMap<>(hello.components());
        offers.replaceAll((component, offer) -> {
            Map<String, List<String>> names = new HashMap<>(offer.variants().byOperation());
            names.computeIfPresent(
                    variant.operation().wireName(),
                    (operation, all) -> all.stream()
                            .filter(name -> !name.equals(variant.variant()))
                            .toList());
            return offer.with(new Variants(names));
        });
        return new Hello(hello.name(), hello.version(), offers, hello.uncalled());
    }

    /** A search ends at its first failure. If both releases have that one, the cases that it spoils are left out. */
    private static Optional<Counterexample> searchAgain(Checker checker, Rule rule, Target fixed) {
        Random random = checker.settings().randomFor(rule);
        Offer offer = checker.target().hello().offer(rule.component());
        Mixer mixer = new Mixer(rule, offer);
        var generator = rule.trials(offer).generator(Math.max(1, rule.tries()));
        Random mixing = checker.settings().randomFor(rule);
        Search again = checker.start(rule);
        again.run(Stream.generate(() -> generator.next(random).value())
                .limit(rule.tries())
                .flatMap(trial -> mixer.cases(trial, mixing.nextLong()).stream())
                .filter(trial -> passes(trial, fixed, 1)));
        return again.evidence().found().stream()
                .filter(seen -> passes(seen, fixed))
                .findFirst();
    }

    /**
     * A hang is left as it is, since each step costs a time-out, and one of the longest cases may cost minutes. So is a case
     * that shrinks to a bug of both releases.
     */
    static Counterexample shrunk(Counterexample seen, Target buggy, Target fixed) {
        if (seen.violation().kind() == Failure.Kind.HANG
                || seen.violation().trial().calls().size() > LONGEST_SHRUNK) {
            return seen;
        }
        Search again = new Checker(Rules.BOOK, buggy, DEFAULTS).start(seen.rule());
        again.run(Stream.of(seen.violation().trial()));
        return again.evidence().found().stream()
                .filter(shorter -> passes(shorter, fixed))
                .findFirst()
                .orElse(seen);
    }

    private static boolean passes(Counterexample seen, Target fixed) {
        return passes(seen.violation().trial(), fixed, PASSES);
    }

    private static boolean passes(Trial trial, Target fixed, int times) {
        return fixed.run(Collections.nCopies(times, trial.toRun())).stream()
                .allMatch(outcome -> Violation.of(trial, outcome).isEmpty());
    }

    private static String describe(Catch found) {
        return String.format(
                Locale.ROOT,
                "caught  %-44s %,7d calls %6.1f s",
                found.counterexample.breaks().id(),
                found.counterexample.violation().trial().calls().size(),
                found.seconds);
    }
}
