package org.namecheck.internal.smoke;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/** Finds an adapter that passes a case with characters below U+FFFF, and fails the same case with characters above. */
final class SurrogatePairs {
    private static final String FILE = "surrogates.txt";

    private SurrogatePairs() {}

    static Optional<Mistake> mistake(List<Rule> rules, Offer offer, Supplier<Conversation> adapter) {
        String text = TextFile.resource("rules/" + FILE);
        List<Trial> pairs = trials(text, rules, offer);
        List<Trial> controls = trials(text.replace("😀", "€").replace("😁", "₭"), rules, offer);
        for (int i = 0; i < pairs.size(); i++) {
            Optional<List<String>> failure = failure(pairs.get(i), adapter);
            if (failure.isPresent() && failure(controls.get(i), adapter).isEmpty()) {
                return Optional.of(Mistake.Kind.SURROGATE_PAIRS
                        .seen("This case fails, and passes with characters below U+FFFF.")
                        .showing(failure.get()));
            }
        }
        return Optional.empty();
    }

    private static List<Trial> trials(String text, List<Rule> rules, Offer offer) {
        return TranscriptReader.read(FILE, 1, text).stream()
                .flatMap(written -> rules.stream()
                        .filter(rule -> rule.id().equals(written.rule()))
                        .flatMap(rule -> Example.admitted(rule, written, offer).stream()))
                .map(Example::trial)
                .toList();
    }

    /** Returns lines that show how the case fails, if it does. */
    private static Optional<List<String>> failure(Trial trial, Supplier<Conversation> adapter) {
        try (Conversation session = adapter.get()) {
            session.greet();
            List<Reply> replies = session.run(trial.toRun());
            return trial.judge(replies)
                    .map(miss -> (trial.prefix(miss.index() + 1) + "got   " + replies.get(miss.index()))
                            .lines()
                            .toList());
        } catch (Miswired e) {
            return Optional.of(e.mistake().exchange());
        }
    }
}
