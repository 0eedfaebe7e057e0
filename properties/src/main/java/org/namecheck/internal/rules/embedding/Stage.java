package org.namecheck.internal.rules.embedding;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** Collects the calls of one scene. In sources, file names and results, {@code _N} stands for the scene's number. */
final class Stage {
    final Draw draw;
    private final String number;
    private final List<Exchange> exchanges = new ArrayList<>();
    private final List<Exchange> assumed = new ArrayList<>();
    private Exchange.Act act = Exchange.Act.FIRST;

    Stage(Draw draw, int number) {
        this.draw = draw;
        this.number = String.valueOf(number);
    }

    /** Lets the other scenes of the case have their turn before this one goes on. */
    Stage later() {
        act = Exchange.Act.LATER;
        return this;
    }

    /** Says that the calls so far only set the stage. */
    Stage then() {
        exchanges.replaceAll(exchange -> exchange.subjectIf(false));
        return this;
    }

    /** Sets the stage by evaluating source. A final nil hides the value of a {@code def}, which varies. */
    Stage does(String source) {
        exchanges.add(
                Exchange.eval(act, source(source + "; nil"), "", Value.NIL).subjectIf(false));
        return this;
    }

    Stage eval(String source, String out, Value value) {
        exchanges.add(Exchange.eval(act, source(source), numbered(out), numbered(value)));
        return this;
    }

    Stage raises(String source, String errorClass) {
        return eval(source, "", new Value.Raised(errorClass));
    }

    /** Evaluates source that changes nothing. */
    Stage sees(String source, Value value) {
        exchanges.add(Exchange.eval(act, source(source), "", numbered(value)).looking());
        return this;
    }

    Stage sees(String source, String inspected) {
        return sees(source, new Value.Word(inspected));
    }

    Stage collects() {
        exchanges.add(
                new Exchange(act, EmbeddingOperation.COLLECT_GARBAGE.call(), Expected.value(Json.object("out", ""))));
        return this;
    }

    /** Asks for the node tree of source. */
    Stage compiles(String source, Expected expected) {
        exchanges.add(new Exchange(act, EmbeddingOperation.NODE_TREE.call(source(source)), expected));
        return this;
    }

    Stage writes(String file, String source) {
        exchanges.add(Exchange.write(act, numbered(file), source(source) + "\n"));
        return this;
    }

    /** Sets the stage by loading a file that prints nothing. */
    Stage loads(String file, boolean wrap) {
        exchanges.add(load(file, wrap, "", Value.NIL).subjectIf(false));
        return this;
    }

    Stage loads(String file, boolean wrap, String out) {
        return loads(file, wrap, out, Value.NIL);
    }

    /** The outcome is nil or an error. */
    Stage loads(String file, boolean wrap, String out, Value outcome) {
        exchanges.add(load(file, wrap, out, outcome));
        return this;
    }

    /** Names an evaluation that the scene takes for granted. If that fails by itself, the rule is not to blame. */
    Stage assumes(String source, Value value) {
        assumed.add(Exchange.eval(act, numbered(source), "", value).subjectIf(false));
        return this;
    }

    /** Returns the scene, which may shrink to one of the others, or to something that it assumes. */
    Scene scene(Supplier<Stream<Scene>> others) {
        return new Scene(
                exchanges,
                () -> Stream.concat(others.get(), assumed.stream().map(one -> new Scene(List.of(one), Stream::empty))));
    }

    /** Loads a file from the host or from Ruby. */
    private Exchange load(String file, boolean wrap, String out, Value outcome) {
        if (!draw.dice.offers(EmbeddingOperation.LOAD) || draw.dice.percent(30)) {
            Value value = outcome instanceof Value.Raised ? outcome : new Value.Truth(true);
            return Exchange.eval(
                    act, source("load '" + file + (wrap ? "', true" : "'")), numbered(out), numbered(value));
        }
        return Exchange.load(act, numbered(file), wrap, numbered(out), numbered(outcome));
    }

    private String source(String template) {
        return numbered(draw.laidOut(template));
    }

    private Value numbered(Value value) {
        return value instanceof Value.Word word ? new Value.Word(numbered(word.literal())) : draw.forTarget(value);
    }

    private String numbered(String text) {
        return text.replace("_N", number);
    }
}
