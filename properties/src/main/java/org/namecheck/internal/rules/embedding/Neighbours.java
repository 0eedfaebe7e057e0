package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.spec.embedding.EmbeddingOperation.CLOSE_INTERPRETER;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.EVAL_IN;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.OPEN_INTERPRETER;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.embedding.Exchange.Act;
import org.namecheck.internal.spec.Call;

/** Several interpreters of one process, which define the same few names and come and go. */
final class Neighbours {
    /** The interpreter that {@code init} starts. It has no handle, and is never closed. */
    private static final int OWN = 0;

    private enum Deed {
        DEFINE,
        LOOK,
        CLOSE
    }

    /** What is done in one place. A place that has no interpreter gets a new one first, so any list of steps is a case. */
    private record Step(int place, Deed deed, Definition definition, Value value) {}

    private final Draw draw;
    private final List<Exchange> exchanges = new ArrayList<>();
    private final Map<Integer, String> handles = new HashMap<>();
    private final Map<Integer, Map<Definition, Value>> defined = new HashMap<>();
    private int opened;

    private Neighbours(Draw draw) {
        this.draw = draw;
    }

    static Session session(Draw draw) {
        List<Step> steps = draw.several(
                40,
                80,
                () -> new Step(
                        draw.dice.below(4),
                        draw.dice.oneIn(12) ? Deed.CLOSE : draw.dice.oneOf(Deed.DEFINE, Deed.LOOK, Deed.LOOK),
                        draw.dice.pick(Definition.ALL),
                        draw.truthy()));
        return Session.of(new Series<>(steps, chosen -> new Neighbours(draw).layout(chosen), Neighbours::plainer));
    }

    private static Stream<Step> plainer(Step step) {
        return Stream.of(new Step(step.place, step.deed, step.definition, Value.of(step.place)))
                .filter(plain -> !plain.equals(step));
    }

    private List<Exchange> layout(List<Step> steps) {
        for (Step step : steps) {
            if (step.place != OWN && !handles.containsKey(step.place)) {
                handles.put(step.place, "r" + ++opened);
                host(OPEN_INTERPRETER.call(handles.get(step.place)));
            }
            take(step, defined.computeIfAbsent(step.place, place -> new HashMap<>()));
        }
        return exchanges;
    }

    /** A name is defined at most once in an interpreter, since Rubies differ in what they say to a second constant. */
    private void take(Step step, Map<Definition, Value> own) {
        Definition definition = step.definition;
        String number = String.valueOf(Definition.ALL.indexOf(definition) + 1);
        if (step.deed == Deed.CLOSE && step.place != OWN) {
            host(CLOSE_INTERPRETER.call(handles.remove(step.place)));
            own.clear();
        } else if (step.deed == Deed.DEFINE && own.putIfAbsent(definition, step.value) == null) {
            evaluate(step.place, definition.of(step.value).replace("_N", number) + "; nil", Value.NIL);
        } else {
            evaluate(
                    step.place,
                    definition.probe.replace("_N", number),
                    own.getOrDefault(definition, definition.absent));
        }
    }

    private void host(Call call) {
        exchanges.add(new Exchange(Act.FIRST, call, Expected.nothing()));
    }

    private void evaluate(int place, String source, Value value) {
        Exchange plain = Exchange.eval(Act.FIRST, source, "", draw.forTarget(value));
        exchanges.add(
                place == OWN
                        ? plain.subjectIf(opened > 0)
                        : new Exchange(Act.FIRST, EVAL_IN.call(handles.get(place), source), plain.expected()));
    }
}
