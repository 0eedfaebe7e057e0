package org.namecheck.junit;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;
import org.namecheck.api.Implementation;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Replay;
import org.namecheck.internal.search.Search;
import org.namecheck.internal.search.Violation;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.Target;

/**
 * AssertJ assertions on an implementation. They heed the system properties {@code namecheck.seed},
 * {@code namecheck.tries} and {@code namecheck.timeout}.
 *
 * <pre>{@code
 * assertThat(implementation).conforms("table.growth.*").replays(Path.of("regressions.txt"));
 * }</pre>
 */
public final class ImplementationAssert extends AbstractAssert<ImplementationAssert, Implementation> {
    private ImplementationAssert(Implementation actual) {
        super(actual, ImplementationAssert.class);
    }

    /** Starts the assertions. */
    public static ImplementationAssert assertThat(Implementation implementation) {
        return new ImplementationAssert(implementation);
    }

    /**
     * Asserts that the rules hold, and fails with the shrunk case of the first that does not. Rules that the
     * implementation does not support are left out, but there must be one that it does.
     *
     * @param rules globs for rule ids, such as {@code table.growth.*}; none means all
     */
    public ImplementationAssert conforms(String... rules) {
        return conforms(Cases.standard(), rules);
    }

    /** As {@link #conforms(String...)}, with keys or names of your own. */
    public ImplementationAssert conforms(Cases cases, String... rules) {
        TestOptions options = TestOptions.of(cases);
        return check(
                options,
                checker -> options.runnable(checker.target().hello(), List.of(rules)).stream()
                        .map(checker::check)
                        .filter(result -> result.status() != Status.HOLDS)
                        .map(result -> describe(result, options.repeating(""))));
    }

    /** Asserts that each reply in the case is right, and fails with the case shrunk. */
    public ImplementationAssert passes(GeneratedCase generated) {
        return check(TestOptions.of(Cases.standard()), checker -> {
            List<String> missing = checker.target()
                    .hello()
                    .offer(generated.source.component())
                    .lacking(generated.trial.calls().stream().flatMap(Call::needs));
            if (!missing.isEmpty()) {
                return Stream.of(generated + " needs " + String.join(", ", missing));
            }
            Search search = checker.start(generated.source);
            search.run(Stream.of(generated.trial));
            RuleResult result = search.evidence().result();
            // One case is too few for a verdict on the rule, so it is enough that it ran.
            return result.status() != Status.VIOLATED && result.cases() == 1
                    ? Stream.empty()
                    : Stream.of(describe(result, ""));
        });
    }

    /** Asserts that each case of a file runs with no difference, as {@code namecheck replay} does. */
    public ImplementationAssert replays(Path transcript) {
        return replays(transcript.toString(), TranscriptReader.read(transcript));
    }

    /** As {@link #replays(Path)}, for the text of a transcript. */
    public ImplementationAssert replays(String transcript) {
        return replays("transcript", TranscriptReader.read("transcript", 1, transcript));
    }

    private ImplementationAssert replays(String file, List<Transcript> cases) {
        if (cases.isEmpty()) {
            throw new BadInput(file + ": holds no case");
        }
        return check(
                TestOptions.of(Cases.standard()),
                checker -> cases.stream().flatMap(written -> {
                    Replay replay = Replay.run(Rules.BOOK, written, checker.target());
                    return replay.missing().isEmpty()
                            ? replay.differences().stream().map(difference -> describe(replay.ran(), difference))
                            : Stream.of(file + ":" + written.line() + ": the case needs "
                                    + String.join(", ", replay.missing()));
                }));
    }

    private ImplementationAssert check(TestOptions options, Function<Checker, Stream<String>> complaints) {
        isNotNull();
        try (Target target = options.target(actual)) {
            complaints
                    .apply(options.checker(target))
                    .findFirst()
                    .ifPresent(complaint -> failWithMessage("%s", complaint));
        }
        return this;
    }

    private String describe(RuleResult result, String repeating) {
        return result.status() == Status.VIOLATED
                ? TestResult.violation(result, actual.name()) + repeating
                : result.id() + " is inconclusive: " + result.note();
    }

    private static String describe(Transcript written, Violation difference) {
        int line = difference
                .call()
                .map(call -> written.steps().get(difference.index()).line())
                .orElse(written.line());
        return Stream.of(
                        written.file() + ":" + line + ": "
                                + difference
                                        .call()
                                        .map(Call::toString)
                                        .orElse(difference.signature().operation()),
                        difference.expected().isEmpty() ? "" : "  expected: " + difference.expected(),
                        "  " + difference.kind().label() + ": " + difference.received(),
                        difference.objection().explanation())
                .filter(part -> !part.isEmpty())
                .flatMap(String::lines)
                .map(text -> Printable.line(text, TestResult.LINE_LIMIT))
                .collect(joining("\n"));
    }
}
