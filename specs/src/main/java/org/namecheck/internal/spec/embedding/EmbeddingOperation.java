package org.namecheck.internal.spec.embedding;

import static org.namecheck.internal.spec.Declaration.change;
import static org.namecheck.internal.spec.Declaration.query;
import static org.namecheck.internal.spec.Shape.NULL;
import static org.namecheck.internal.spec.Shape.STRING;
import static org.namecheck.internal.spec.Shape.list;
import static org.namecheck.internal.spec.Shape.object;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.namecheck.api.Embedding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Declaration;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Shape;

/** The operations on an embedded interpreter. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration never changes.
public enum EmbeddingOperation implements Operation {
    INIT(change()),
    INIT_TAIL_CALLS(change()),
    EVAL_STRING(change(Is.SOURCE).replies(Is.OUTCOME)),
    WRITE_FILE(change(Is.FILE, Is.SOURCE)),
    LOAD(change(Is.FILE, Is.WRAP).replies(object("out"))),
    FINALIZE(change().replies(object("out"))),
    STOP(change().replies(object("out", "status"))),
    RUN(change(Is.SOURCE, Is.ARGUMENTS).replies(object("out", "status"))),
    NODE_TREE(query(Is.SOURCE).replies(Is.TREE.or(NULL)).refuses("syntax")),
    FILL_TEMPLATE(query(Is.TEMPLATE, Is.VALUES).replies(STRING)),
    RUN_COMMAND_LINE(change(Is.ARGUMENTS).replies(object("out", "status"))),
    COLLECT_GARBAGE(change().replies(object("out"))),
    OPEN_INTERPRETER(change(Is.INTERPRETER.asNew())),
    EVAL_IN(change(Is.INTERPRETER, Is.SOURCE).replies(Is.OUTCOME)),
    CLOSE_INTERPRETER(change(Is.INTERPRETER));

    public static final Flag HARD_EXIT = Flag.optIn("hard_exit");
    public static final Flag TEARDOWN_ORDER = Flag.optOut("teardown_order", "teardown has an order of its own");
    public static final Flag FINALIZER_ORDER = Flag.optOut("finalizer_order", "finalizers run in no fixed order");
    public static final Flag SPARES_THREADS =
            Flag.optOut("spares_threads", "there is one teardown, which kills threads");
    public static final Flag DEEP_STACK = Flag.optOut("deep_stack", "the stack holds fewer than 1,700 calls");
    public static final Flag RESCUES_OVERFLOW =
            Flag.optOut("rescues_overflow", "an overflow is the host's error, which Ruby code cannot name");
    public static final Flag WRAPS_NESTED_LOADS = Flag.optOut("wraps_nested_loads", "a plain load is never wrapped");
    public static final Flag UNDEFINE_GIVES_OBJECT =
            Flag.optOut("undefine_gives_object", "undefine_finalizer gives some other value");
    public static final Flag BIG_INTEGERS = Flag.optOut("big_integers", "an integer has 64 bits");
    public static final Flag THREADS = Flag.optOut("threads", "there is no class Thread");
    public static final Flag EXITS = Flag.optOut("exits", "a program has no exit, END, at_exit or trap");
    public static final Flag FINALIZERS = Flag.optOut("finalizers", "there are no finalizers");
    public static final Flag LOADS = Flag.optOut("loads", "a program cannot load a file");
    public static final Flag BARE_NAME_ERRORS =
            Flag.optOut("bare_name_errors", "an undefined bare name raises NoMethodError");
    public static final Flag PRIVATE_METHODS = Flag.optOut("private_methods", "every method is public");
    public static final Flag INSPECTS_ERRORS =
            Flag.optOut("inspects_errors", "inspect shows an error in a form of its own");

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "embedding", values(), Embedding.class, EmbeddingBinding::new)
            .withFlags(
                    HARD_EXIT,
                    TEARDOWN_ORDER,
                    FINALIZER_ORDER,
                    SPARES_THREADS,
                    DEEP_STACK,
                    RESCUES_OVERFLOW,
                    WRAPS_NESTED_LOADS,
                    UNDEFINE_GIVES_OBJECT,
                    BIG_INTEGERS,
                    THREADS,
                    EXITS,
                    FINALIZERS,
                    LOADS,
                    BARE_NAME_ERRORS,
                    PRIVATE_METHODS,
                    INSPECTS_ERRORS);

    private final Declaration declaration;

    EmbeddingOperation(Declaration declaration) {
        this.declaration = declaration;
    }

    @Override
    public Declaration declaration() {
        return declaration;
    }

    /** Before the others there may be no interpreter. */
    @Override
    public boolean mayFollowTidy() {
        return this == EVAL_STRING || this == EVAL_IN || this == LOAD || this == FINALIZE || this == STOP;
    }

    /** Java keeps the name {@code finalize} for itself. Whoever can open an interpreter can use it and close it. */
    @Override
    public String methodName() {
        return switch (this) {
            case FINALIZE -> "rubyFinalize";
            case EVAL_IN, CLOSE_INTERPRETER -> OPEN_INTERPRETER.methodName();
            default -> Operation.super.methodName();
        };
    }

    @Override
    public Stream<String> constructs(Call call) {
        int source = parameters().indexOf(Is.SOURCE);
        return source < 0 ? Stream.empty() : RubyConstructs.in(call.text(source));
    }

    /** Its strings are programs, and no names. */
    @Override
    public long nameBytes(Call call) {
        return 0;
    }

    /** The interpreter may die in any operation. */
    @Override
    public Stream<String> errors() {
        return Stream.concat(Operation.super.errors(), Stream.of("crashed"));
    }

    private static final class Is {
        static final Shape TREE =
                list("[node name, child, ...]", new Shape("", item -> item instanceof String || item instanceof List));
        static final Shape OUTCOME = object("out", "value").or(object("out", "raised"));
        static final Parameter INTERPRETER = Parameter.handle("interpreter");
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
