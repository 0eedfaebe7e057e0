package org.namecheck.internal.smoke;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.smoke.Mistake.Kind;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Launch;

/** Greets an adapter, runs the specs' examples on it, and looks at the form of what comes back. */
public final class Smoke {
    private record Run(Example example, List<Reply> replies) {
        Optional<Trial.Miss> miss() {
            return example.trial().judge(replies);
        }

        Answer answer(int index) {
            Trial trial = example.trial();
            return new Answer(
                    trial.calls().get(index),
                    replies.get(index),
                    trial.expected().get(index).sample());
        }
    }

    private final RuleBook book;
    private final Launch launch;
    private final Duration timeout;
    private final List<Mistake> mistakes = new ArrayList<>();
    private boolean exits = true;

    private Smoke(RuleBook book, Launch launch, Duration timeout) {
        this.book = book;
        this.launch = launch;
        this.timeout = timeout;
    }

    /** Throws {@link Unavailable} if the adapter does not start. */
    public static Diagnosis test(RuleBook book, Launch launch, Duration timeout) {
        return new Smoke(book, launch, timeout).diagnose();
    }

    private Diagnosis diagnose() {
        Hello hello = null;
        List<Diagnosis.Tried> tried = new ArrayList<>();
        try {
            try (Conversation session = new Conversation(launch, timeout)) {
                hello = session.greet();
                mistakes.addAll(Offers.mistakes(book, hello));
                // The smallest case there is, so that a mistake in the loop itself is shown without clutter.
                for (ComponentType<?> component : offered(hello).limit(1).toList()) {
                    session.run(new Case(component, List.of()));
                }
                finish(session);
            }
            for (ComponentType<?> component : offered(hello).toList()) {
                tried.add(test(component, hello.offer(component)));
            }
        } catch (Miswired e) {
            mistakes.add(e.mistake());
        }
        return new Diagnosis(hello, tried, mistakes);
    }

    private static Stream<ComponentType<?>> offered(Hello hello) {
        return Components.ALL.stream().filter(component -> hello.components().containsKey(component.name()));
    }

    private Diagnosis.Tried test(ComponentType<?> component, Offer offer) throws Miswired {
        List<Rule> rules = book.claimed(component, offer).toList();
        List<Example> examples = Example.runnable(rules, offer);
        List<Run> runs = new ArrayList<>();
        if (offer.oneCasePerProcess()) {
            for (Example example : examples) {
                runs.addAll(run(List.of(example)));
            }
        } else {
            runs.addAll(run(examples));
        }
        int before = mistakes.size();
        Optional<Mistake> leftover = offer.oneCasePerProcess() ? Optional.empty() : leftover(component, offer, runs);
        // What is left over spoils later replies, whose form then says nothing.
        mistakes.addAll(leftover.isPresent() ? List.of(leftover.get()) : misfits(component, runs));
        if (mistakes.size() == before) {
            SurrogatePairs.mistake(rules, offer, () -> new Conversation(launch, timeout))
                    .ifPresent(mistakes::add);
        }
        Map<String, String> doubts = new LinkedHashMap<>();
        if (mistakes.size() == before) {
            runs.forEach(run -> run.miss()
                    .ifPresent(miss -> doubts.putIfAbsent(run.example.rule().id(), describe(run, miss))));
        }
        List<String> untried = component.operations().stream()
                .filter(offer::has)
                .filter(operation ->
                        rules.stream().anyMatch(rule -> rule.needed().contains(operation)))
                .filter(operation -> examples.stream()
                        .noneMatch(example -> example.operations().contains(operation)))
                .map(Operation::wireName)
                .toList();
        return new Diagnosis.Tried(component.name(), examples.size(), untried, doubts);
    }

    private List<Run> run(List<Example> examples) throws Miswired {
        try (Conversation session = new Conversation(launch, timeout)) {
            session.greet();
            List<Run> runs = new ArrayList<>();
            for (Example example : examples) {
                runs.add(new Run(example, session.run(example.trial().toRun())));
            }
            finish(session);
            return runs;
        }
    }

    private void finish(Conversation session) throws Miswired {
        if (exits) {
            Optional<Mistake> staying = session.finish();
            staying.ifPresent(mistakes::add);
            exits = staying.isEmpty();
        }
    }

    /** Asks for a mark that an earlier case left. Failing that, sees if the first wrong answer is right when alone. */
    private Optional<Mistake> leftover(ComponentType<?> component, Offer offer, List<Run> runs) throws Miswired {
        Optional<Mistake> marked = Leftover.probe(component, offer).flatMap(probe -> {
            try (Conversation session = new Conversation(launch, timeout)) {
                return probe.lookFor(session);
            }
        });
        // Some state may outlive a case, and a race may pass by luck.
        Optional<Run> failed = runs.stream()
                .filter(run -> !component.outlivesCases() && !run.example.rule().isRace())
                .filter(run -> run.miss().isPresent())
                .findFirst();
        if (marked.isPresent()
                || failed.isEmpty()
                || run(List.of(failed.get().example)).get(0).miss().isPresent()) {
            return marked;
        }
        return Optional.of(Kind.SURVIVING_STATE.seen(
                "The example of " + failed.get().example.rule().id()
                        + " passes in a new process, but not after other cases.",
                describe(failed.get(), failed.get().miss().orElseThrow())));
    }

    /** Returns the first mistake of each operation. Replies after an unexpected error follow from it, and are left out. */
    private static Collection<Mistake> misfits(ComponentType<?> component, List<Run> runs) {
        Set<String> wired = runs.stream()
                .flatMap(run -> IntStream.range(0, run.replies.size()).mapToObj(run::answer))
                .filter(answer -> answer.reply().isOk())
                .map(answer -> answer.call().name())
                .collect(toSet());
        Map<String, Mistake> misfits = new LinkedHashMap<>();
        for (Run run : runs) {
            for (int i = 0; i < run.replies.size(); i++) {
                Answer answer = run.answer(i);
                answer.mistake(component, wired.contains(answer.call().name()))
                        .ifPresent(mistake -> misfits.putIfAbsent(answer.call().name(), mistake));
                if (answer.failsUnexpectedly()) {
                    break;
                }
            }
        }
        return misfits.values();
    }

    private static String describe(Run run, Trial.Miss miss) {
        Answer answer = run.answer(miss.index());
        String message = answer.reply().message();
        return answer.call() + " gave " + answer.reply() + (message.isEmpty() ? "" : " (" + message + ")")
                + (answer.right() == null ? "" : ", not " + answer.right());
    }
}
