package org.namecheck.internal.rules.embedding;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** Collects the calls of one scene. In sources, file names and results, {@code _N} stands for the scene's number. */
final class Stage {
    final Draw draw;
    private final String number;
    private final List<Step> steps = new ArrayList<>();
    private Step.Act act = Step.Act.FIRST;

    Stage(Draw draw, int number) {
        this.draw = draw;
        this.number = String.valueOf(number);
    }

    /** Lets the other scenes of the case have their turn before this one goes on. */
    Stage later() {
        act = Step.Act.LATER;
        return this;
    }

    /** Evaluates source for its effects. A final nil hides the value of a {@code def}, which varies. */
    Stage does(String source) {
        return eval(source + "; nil", "", Value.NIL);
    }

    Stage eval(String source, String out, Value value) {
        steps.add(Step.eval(act, source(source), numbered(out), numbered(value)));
        return this;
    }

    Stage raises(String source, String errorClass) {
        return eval(source, "", new Value.Raised(errorClass));
    }

    /** Evaluates source that changes nothing. */
    Stage sees(String source, Value value) {
        steps.add(Step.eval(act, source(source), "", numbered(value)).looking());
        return this;
    }

    Stage sees(String source, String inspected) {
        return sees(source, new Value.Word(inspected));
    }

    /** Asks for the node tree of source. */
    Stage compiles(String source, Expected expected) {
        steps.add(new Step(act, EmbeddingOperation.NODE_TREE.call(source(source)), expected, false));
        return this;
    }

    Stage writes(String file, String source) {
        steps.add(Step.write(act, numbered(file), source(source) + "\n"));
        return this;
    }

    Stage loads(String file, boolean wrap, String out) {
        return loads(file, wrap, out, Value.NIL);
    }

    /** Loads a file from the host or from Ruby. The outcome is nil or an error. */
    Stage loads(String file, boolean wrap, String out, Value outcome) {
        if (!draw.dice.offers(EmbeddingOperation.LOAD) || draw.dice.percent(30)) {
            Value value = outcome instanceof Value.Raised ? outcome : new Value.Truth(true);
            return eval("load '" + file + (wrap ? "', true" : "'"), out, value);
        }
        steps.add(Step.load(act, numbered(file), wrap, numbered(out), numbered(outcome)));
        return this;
    }

    List<Step> steps() {
        return List.copyOf(steps);
    }

    private String source(String template) {
        return numbered(draw.laidOut(template));
    }

    private Value numbered(Value value) {
        return value instanceof Value.Word word ? new Value.Word(numbered(word.literal())) : value;
    }

    private String numbered(String text) {
        return text.replace("_N", number);
    }
}
