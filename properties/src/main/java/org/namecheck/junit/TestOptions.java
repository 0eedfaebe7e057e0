package org.namecheck.junit;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Implementation;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.LimitedTarget;
import org.namecheck.internal.target.Target;

/** What a test class says, overruled by the system properties. */
record TestOptions(
        RuleBook book,
        List<String> only,
        long seed,
        @Nullable Integer tries,
        Optional<Path> baseline,
        boolean updating,
        Limits limits,
        Duration timeout) {
    /** One for the whole run, so that one seed repeats all of it. */
    private static final long RANDOM_SEED = new SplittableRandom().nextLong(1_000_000_000);

    static TestOptions of(Conformance test) {
        long seed = seed(test::seed);
        TestOptions options = new TestOptions(
                test.cases(Cases.standard()).book(seed),
                property("only", "(?s).*", "globs")
                        .map(globs -> List.of(globs.split("\\s*,\\s*")))
                        .orElseGet(test::only),
                seed,
                count("tries")
                        .or(() -> test.tries().stream().boxed().findFirst())
                        .orElse(null),
                property("baseline", "(?s).*", "a path").map(Path::of).or(test::baseline),
                property("updateBaseline", "true|false", "true or false")
                        .map(Boolean::parseBoolean)
                        .orElse(false),
                limits(test::limits),
                chosenTimeout());
        if (options.tries != null && options.tries < 1) {
            throw new BadInput("tries() must be at least 1");
        }
        if (options.updating && options.baseline.isEmpty()) {
            throw new BadInput("namecheck.updateBaseline needs a file: override baseline(), or set namecheck.baseline");
        }
        return options;
    }

    /** Returns the options of an assertion, which names its own rules and has no baseline. */
    static TestOptions of(Cases cases) {
        long seed = seed(() -> Settings.DEFAULT_SEED);
        return new TestOptions(
                cases.book(seed),
                List.of(),
                seed,
                count("tries").orElse(null),
                Optional.empty(),
                false,
                limits(List::of),
                chosenTimeout());
    }

    Target target(Implementation implementation) {
        return LimitedTarget.of(new InProcessTarget(implementation, timeout), limits);
    }

    Checker checker(Target target) {
        return new Checker(Rules.BOOK, target, plan(only).settings());
    }

    /** Returns the rules that match and that the implementation claims and supports. There must be one. */
    List<Rule> runnable(Hello hello, List<String> globs) {
        List<Rule> rules = plan(globs).rules().stream()
                .filter(rule -> hello.offer(rule.component()).claims(rule.text().profile())
                        && rule.missing(hello.offer(rule.component())).isEmpty())
                .toList();
        if (rules.isEmpty()) {
            throw new AssertionError("No selected rule can run on " + Printable.line(hello.name())
                    + ", so nothing was checked. Override more operations, or select other rules.");
        }
        return rules;
    }

    /** Returns the line that ends the message of a violation. */
    String repeating(String first) {
        return "\nRepeat it with " + first + "-Dnamecheck.seed=" + seed
                + (tries == null ? "" : " -Dnamecheck.tries=" + tries);
    }

    /** Returns the plan for the rules that match those globs. */
    Agenda plan(List<String> globs) {
        return new Agenda(book, seed, new RunScope(globs, null, tries, null, null, null), updating);
    }

    private static long seed(LongSupplier otherwise) {
        return property("seed", "random|-?\\d{1,15}", "an integer of up to 15 digits or the word random")
                .map(seed -> seed.equals("random") ? RANDOM_SEED : Long.parseLong(seed))
                .orElseGet(otherwise::getAsLong);
    }

    private static Limits limits(Supplier<List<String>> otherwise) {
        return Limits.parse(
                "namecheck.limits",
                property("limits", "(?s).*", "limits")
                        .map(settings -> List.of(settings.split("\\s*,\\s*")))
                        .orElseGet(otherwise));
    }

    private static Duration chosenTimeout() {
        return count("timeout").map(Duration::ofSeconds).orElse(Settings.DEFAULT_TIMEOUT);
    }

    private static Optional<Integer> count(String name) {
        return property(name, "[1-9]\\d{0,8}", "a whole number from 1").map(Integer::valueOf);
    }

    private static Optional<String> property(String name, String form, String wanted) {
        String value = System.getProperty("namecheck." + name, "").strip();
        if (!value.isEmpty() && !value.matches(form)) {
            throw new BadInput("namecheck." + name + " takes " + wanted + ", not " + Json.text(value));
        }
        return Optional.of(value).filter(given -> !given.isEmpty());
    }
}
