package org.namecheck.internal.spec.embedding;

import static org.namecheck.internal.spec.Binding.nothing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Embedding;
import org.namecheck.api.ExtendedEmbedding;
import org.namecheck.api.MultipleEmbedding;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Handles;
import org.namecheck.internal.spec.Json;

/** Carries embedding calls to an {@link Embedding}. */
final class EmbeddingBinding implements Binding {
    private final Embedding ruby;
    private final Handles<Embedding> others = new Handles<>();

    EmbeddingBinding(Embedding ruby) {
        this.ruby = ruby;
    }

    @Override
    public @Nullable Object perform(Call call) {
        return switch ((EmbeddingOperation) call.operation()) {
            case EVAL_STRING -> json(ruby.evalString(call.text(0)), true);
            case LOAD -> json(ruby.load(call.text(0), call.flag(1)), false);
            case FINALIZE -> Json.object("out", ruby.rubyFinalize());
            case STOP -> json(ruby.stop());
            case RUN -> json(ruby.run(call.text(0), call.list(1)));
            case RUN_COMMAND_LINE -> json(extended().runCommandLine(call.list(0)));
            case COLLECT_GARBAGE -> Json.object("out", extended().collectGarbage());
            case FILL_TEMPLATE -> ruby.fillTemplate(call.text(0), values(call));
            case NODE_TREE -> {
                Embedding.Tree tree = ruby.nodeTree(call.text(0));
                yield tree == null ? null : json(tree);
            }
            case EVAL_IN -> json(others.get(call, 0).evalString(call.text(1)), true);
            case OPEN_INTERPRETER ->
                nothing(() -> others.put(call, 0, multiple().openInterpreter()));
            case CLOSE_INTERPRETER -> {
                others.get(call, 0).close();
                others.remove(call, 0);
                yield null;
            }
            case INIT -> nothing(ruby::init);
            case INIT_TAIL_CALLS -> nothing(ruby::initTailCalls);
            case WRITE_FILE -> nothing(() -> ruby.writeFile(call.text(0), call.text(1)));
        };
    }

    private MultipleEmbedding multiple() {
        return ruby instanceof MultipleEmbedding many ? many : new MultipleEmbedding() {};
    }

    private ExtendedEmbedding extended() {
        return ruby instanceof ExtendedEmbedding more ? more : new ExtendedEmbedding() {};
    }

    @SuppressWarnings("unchecked") // The operation's parameter vouches for it.
    private static Map<String, String> values(Call fillTemplate) {
        return Collections.unmodifiableMap((Map<String, String>) fillTemplate.value(1));
    }

    private static Object json(Embedding.Outcome outcome, boolean hasValue) {
        if (outcome.raised() != null) {
            return Json.object("out", outcome.out(), "raised", outcome.raised());
        }
        return hasValue
                ? Json.object("out", outcome.out(), "value", outcome.value())
                : Json.object("out", outcome.out());
    }

    private static Object json(Embedding.Exit exit) {
        return Json.object("out", exit.out(), "status", (long) exit.status());
    }

    private static Object json(Embedding.Tree tree) {
        List<Object> node = new ArrayList<>();
        node.add(tree.name());
        tree.children().forEach(child -> node.add(json(child)));
        return node;
    }
}
