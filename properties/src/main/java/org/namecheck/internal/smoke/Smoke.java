package org.namecheck.internal.smoke;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.smoke.Mistake.Kind;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.symbols.SymbolOperation;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Launch;

/** Greets an adapter, runs the specs' examples on it, and looks at the form of what comes back. */
public final class Smoke {
    private record Run(Example example, List<Reply> replies) {
        Optional<Trial.Miss> miss() {
            return example.trial().judge(replies);
        }
    }

    private record Answer(Call call, Reply reply) {
        Mistake shownIn(Mistake mistake) {
            return mistake.showing(List.of("sent  " + Json.text(call.request()), "got   " + Json.text(reply.toJson())));
        }
    }

    private final Launch launch;
    private final Duration timeout;
    private final List<Mistake> mistakes = new ArrayList<>();
    private boolean exits = true;

    private Smoke(Launch launch, Duration timeout) {
        this.launch = launch;
        this.timeout = timeout;
    }

    /** Throws {@link Unavailable} if the adapter does not start. */
    public static Diagnosis test(Launch launch, Duration timeout) {
        return new Smoke(launch, timeout).diagnose();
    }

    private Diagnosis diagnose() {
        Hello hello = null;
        List<Diagnosis.Tried> tried = new ArrayList<>();
        try {
            try (Session session = new Session(launch, timeout)) {
                hello = session.greet();
                mistakes.addAll(Offers.mistakes(hello));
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
        List<Example> examples = Example.runnable(component, offer);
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
        leftover.ifPresentOrElse(
                mistakes::add,
                () -> answers(runs).values().forEach(all -> misfit(all).ifPresent(mistakes::add)));
        Map<String, String> doubts = new LinkedHashMap<>();
        if (mistakes.size() == before) {
            runs.forEach(run -> run.miss()
                    .ifPresent(miss -> doubts.putIfAbsent(run.example.rule().id(), describe(run, miss))));
        }
        List<String> untried = component.operations().stream()
                .filter(offer::has)
                .filter(operation -> examples.stream()
                        .noneMatch(example -> example.operations().contains(operation)))
                .map(Operation::wireName)
                .toList();
        return new Diagnosis.Tried(component.name(), examples.size(), untried, doubts);
    }

    private List<Run> run(List<Example> examples) throws Miswired {
        try (Session session = new Session(launch, timeout)) {
            session.greet();
            List<Run> runs = new ArrayList<>();
            for (Example example : examples) {
                runs.add(new Run(example, session.run(example.trial().toRun())));
            }
            finish(session);
            return runs;
        }
    }

    private void finish(Session session) throws Miswired {
        if (exits) {
            Optional<Mistake> staying = session.finish();
            staying.ifPresent(mistakes::add);
            exits = staying.isEmpty();
        }
    }

    /** Asks for a mark that an earlier case left. Failing that, sees if the first wrong answer is right when alone. */
    private Optional<Mistake> leftover(ComponentType<?> component, Offer offer, List<Run> runs) throws Miswired {
        Optional<Mistake> marked = Leftover.probe(component, offer).flatMap(probe -> {
            try (Session session = new Session(launch, timeout)) {
                return probe.lookFor(session);
            }
        });
        // Interned names may outlive a case, and a race may pass by luck.
        Optional<Run> failed = runs.stream()
                .filter(run -> !component.equals(SymbolOperation.COMPONENT)
                        && run.example.rule().attempts() == 1)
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

    /** Returns each operation's answers. Those after an unexpected error are left out, as they follow from it. */
    private static Map<Operation, List<Answer>> answers(List<Run> runs) {
        Map<Operation, List<Answer>> answers = new LinkedHashMap<>();
        for (Run run : runs) {
            for (int i = 0; i < run.replies.size(); i++) {
                Answer answer = new Answer(run.example.trial().calls().get(i), run.replies.get(i));
                answers.computeIfAbsent(answer.call.operation(), operation -> new ArrayList<>())
                        .add(answer);
                Reply sample = run.example.trial().expected().get(i).sample();
                if (!answer.reply.isOk() && (sample == null || sample.isOk())) {
                    break;
                }
            }
        }
        return answers;
    }

    private static Optional<Mistake> misfit(List<Answer> answers) {
        Operation operation = answers.get(0).call.operation();
        for (Answer answer : answers) {
            if (answer.reply.agreesWith(Reply.error("unsupported"))) {
                return Optional.of(answer.shownIn(Kind.UNSUPPORTED.seen(
                        "hello lists " + operation.wireName() + ", but it answers unsupported.")));
            }
            Optional<String> flaw = Shape.flaw(operation, answer.reply);
            if (flaw.isPresent()) {
                return Optional.of(answer.shownIn(Kind.WRONG_RESULT.seen(flaw.get())));
            }
        }
        return answers.stream().allMatch(answer -> answer.reply.agreesWith(Reply.error("other")))
                ? Optional.of(
                        answers.get(0).shownIn(Kind.ALWAYS_FAILS.seen("Every " + operation.wireName() + " failed.")))
                : Optional.empty();
    }

    private static String describe(Run run, Trial.Miss miss) {
        Reply sample = run.example.trial().expected().get(miss.index()).sample();
        return run.example.trial().calls().get(miss.index()) + " gave " + run.replies.get(miss.index())
                + (sample == null ? "" : ", not " + sample);
    }
}
