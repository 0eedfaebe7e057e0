package org.namecheck.internal.spec.embedding;

import java.util.List;
import java.util.Map;
import org.namecheck.api.Embedding;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;

/** The operations on an embedded interpreter. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum EmbeddingOperation implements Operation {
    INIT,
    INIT_TAIL_CALLS,
    EVAL_STRING(Is.SOURCE),
    WRITE_FILE(Is.FILE, Is.SOURCE),
    LOAD(Is.FILE, Is.WRAP),
    FINALIZE,
    STOP,
    RUN(Is.SOURCE, Is.ARGUMENTS),
    NODE_TREE(Is.SOURCE),
    FILL_TEMPLATE(Is.TEMPLATE, Is.VALUES);

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "embedding", values(), Embedding.class, EmbeddingBinding::new)
            .amendingOffer(EmbeddingBinding::amend);

    private final List<Parameter> parameters;

    EmbeddingOperation(Parameter... parameters) {
        this.parameters = List.of(parameters);
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    private static final class Is {
        static final Parameter SOURCE = Parameter.text("source");
        static final Parameter FILE = new Parameter(
                "file name",
                "a file's name without a directory",
                v -> v instanceof String name && name.matches("(?!\\.\\.?\\z)[^/\\\\\\x00]+"));
        static final Parameter WRAP = Parameter.flag("wrap");
        static final Parameter ARGUMENTS = Parameter.listOf("arguments", Parameter.text("argument"));
        static final Parameter TEMPLATE = Parameter.text("template");
        static final Parameter VALUES = new Parameter(
                "values",
                "an object of strings without NUL",
                v -> v instanceof Map<?, ?> values
                        && values.keySet().stream().allMatch(TEMPLATE.accepts())
                        && values.values().stream().allMatch(TEMPLATE.accepts()));
    }
}
