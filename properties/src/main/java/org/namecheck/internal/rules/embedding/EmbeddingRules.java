package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.rules.embedding.Hook.Kind.AT_EXIT;
import static org.namecheck.internal.rules.embedding.Hook.Kind.END;
import static org.namecheck.internal.rules.embedding.Hook.Kind.FINALIZER;
import static org.namecheck.internal.rules.embedding.Hook.Kind.THREAD;
import static org.namecheck.internal.rules.embedding.Hook.Kind.TRAP;
import static org.namecheck.internal.rules.embedding.Hooks.any;
import static org.namecheck.internal.rules.embedding.RuleOutline.rule;
import static org.namecheck.internal.rules.embedding.Version.CLASSIC;
import static org.namecheck.internal.rules.embedding.Version.MODERN;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.BIG_INTEGERS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.CLOSE_INTERPRETER;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.COLLECT_GARBAGE;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.DEEP_STACK;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.EVAL_IN;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.EVAL_STRING;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.EXITS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.FILL_TEMPLATE;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.FINALIZE;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.FINALIZERS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.FINALIZER_ORDER;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.HARD_EXIT;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.INIT;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.INIT_TAIL_CALLS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.LOAD;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.NODE_TREE;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.OPEN_INTERPRETER;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.RESCUES_OVERFLOW;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.RUN;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.RUN_COMMAND_LINE;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.SPARES_THREADS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.STOP;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.TEARDOWN_ORDER;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.THREADS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.WRITE_FILE;

import java.util.List;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** The rules of {@code embedding}. */
public final class EmbeddingRules {
    private static final List<Operation> EVALS = List.of(INIT, EVAL_STRING);
    private static final List<Operation> TAIL_CALLS = List.of(INIT_TAIL_CALLS, EVAL_STRING);
    private static final List<Capability> LOADS =
            List.of(INIT, EVAL_STRING, WRITE_FILE, LOAD, EmbeddingOperation.LOADS);

    /** Programs about the end of an interpreter mix every kind of hook. */
    private static final List<Capability> HOOKS = List.of(EXITS, FINALIZERS, THREADS, EmbeddingOperation.LOADS);

    private static final List<Capability> STOPS = Series.joined(EVALS, List.of(STOP), HOOKS);
    private static final List<Capability> FINALIZES = Series.joined(EVALS, List.of(FINALIZE), HOOKS);
    private static final List<Capability> RUNS = Series.joined(List.of(RUN), HOOKS);
    private static final List<Capability> COMMANDS = Series.joined(List.of(WRITE_FILE, RUN_COMMAND_LINE), HOOKS);

    private static final HookOrder STOPPING = HookOrder.core(HookOrder.Trigger.STOP);
    private static final HookOrder FINALIZING = HookOrder.core(HookOrder.Trigger.FINALIZE);

    private EmbeddingRules() {}

    public static List<Rule> all() {
        return Series.joined(
                language(),
                lifeCycle(),
                wholePrograms(),
                teardown(),
                pinned(CLASSIC),
                pinned(MODERN),
                oneVersionOnly());
    }

    private static List<Rule> language() {
        return List.of(
                rule("boot.class-hierarchy", EVALS).forms(ClassForms.BOOT),
                rule("boot.metaclass-chain", EVALS).forms(ClassForms.METACLASSES),
                rule("boot.refuses-misuse", EVALS).fixedForms(ClassForms.SEALED),
                rule("eval.integers", EVALS).forms(IntegerForms.ALL, 4, term -> term.value() instanceof Value.Int),
                rule("eval.strings", EVALS).forms(DataForms.STRINGS, 2, term -> term.value() instanceof Value.Text),
                rule("eval.arrays", EVALS).forms(DataForms.ARRAYS, 2, term -> term.value() instanceof Value.Items),
                rule("eval.output", EVALS).forms(DataForms.OUTPUT),
                rule("eval.variables", EVALS).forms(ControlForms.VARIABLES),
                rule("eval.branches", EVALS).forms(ControlForms.BRANCHES),
                rule("eval.methods", EVALS).forms(ControlForms.METHODS),
                rule("eval.blocks", EVALS).forms(ControlForms.BLOCKS),
                rule("eval.exceptions", EVALS).forms(ControlForms.ERRORS),
                rule("eval.dispatch", EVALS).forms(ClassForms.OBJECTS),
                rule("eval.constants", EVALS).forms(ClassForms.CONSTANTS),
                rule("compile.layout", EVALS).forms(ControlForms.LAYOUT),
                rule("cache.follows-change", EVALS)
                        .enumerates(
                                "histories of a lookup, for each change that can affect it",
                                StaleDefinition.ALL,
                                StaleDefinition::session),
                rule("width.any-size", EVALS)
                        .enumerates(
                                "sizes around 256, for each thing that can be counted",
                                List.of(255, 256, 257),
                                Crowd::session));
    }

    private static List<Rule> lifeCycle() {
        return List.of(
                rule("compile.rejects-bad-source", EVALS).fixedScenes(EvalScenes.BAD_SOURCE),
                rule("compile.before-run", EVALS).scenes(EvalScenes.SYNTAX_ERRORS),
                rule("compile.defines-nothing", EVALS).scenes(EvalScenes.RUN_TIME),
                rule("state.persists", EVALS).scenes(EvalScenes.PERSISTENCE),
                rule("error.reaches-host", EVALS).fixedScenes(EvalScenes.ERRORS_REACH_HOST),
                rule("error.keeps-effects", EVALS).scenes(EvalScenes.EFFECTS_STAY),
                rule("load.defines-globally", LOADS).scenes(LoadScenes.DEFINES),
                rule("load.isolates-locals", LOADS).scenes(LoadScenes.LOCALS),
                rule("load.runs-again", LOADS).scenes(LoadScenes.AGAIN),
                rule("load.reports-errors", LOADS).scenes(LoadScenes.ERRORS),
                rule("wrap.hides-definitions", LOADS).scenes(LoadScenes.HIDES),
                rule("wrap.ends-with-file", LOADS).scenes(LoadScenes.ENDS_WITH_FILE),
                rule("wrap.fresh-module", LOADS).scenes(LoadScenes.FRESH),
                rule("wrap.sees-own-definitions", LOADS).scenes(LoadScenes.SEES_ITSELF),
                rule("wrap.shares-top-level", LOADS).scenes(LoadScenes.SHARES),
                rule("wrap.copies-main", LOADS).scenes(LoadScenes.SELF),
                rule("interpreters.share-nothing", EVALS)
                        .needs(OPEN_INTERPRETER, EVAL_IN, CLOSE_INTERPRETER)
                        .generates(Neighbours::session),
                rule("threads.take-turns", EVALS).needs(THREADS).fixedScenes(EvalScenes.THREADS),
                rule("gc.runs-finalizers", STOPS).needs(COLLECT_GARBAGE).generates(GarbageScenes::untilStop),
                rule("gc.spares-reachable", EVALS)
                        .needs(COLLECT_GARBAGE, FINALIZERS)
                        .fixedScenes(GarbageScenes.REACHABLE),
                rule("stack.holds-1700-calls", EVALS)
                        .needs(DEEP_STACK, BIG_INTEGERS)
                        .scenes(List.of(EvalScenes.FACTORIAL, EvalScenes.DEEPEST_FACTORIAL)),
                rule("stack.overflow-recovers", EVALS).tries(8).scenes(List.of(EvalScenes.OVERFLOW)),
                rule("stack.tail-calls", TAIL_CALLS).scenes(EvalScenes.TAIL_CALLS),
                rule("stack.only-tail-calls", TAIL_CALLS).fixedScenes(EvalScenes.NOT_TAIL_CALLS),
                rule("template.fills-keys", List.of(INIT, FILL_TEMPLATE))
                        .tries(10)
                        .generates(Makefiles::session),
                rule("model.sessions", LOADS)
                        .needs(STOP, EXITS, FINALIZERS, THREADS)
                        .tries(6)
                        .generates(LongSessions::core));
    }

    private static List<Rule> wholePrograms() {
        return List.of(
                rule("main.arguments", RUNS).generates(MainPrograms::arguments),
                rule("main.compiles-first", RUNS).generates(MainPrograms::broken),
                rule("main.exit-status", RUNS).tries(16).generates(MainPrograms::status),
                rule("main.tears-down", RUNS).tries(16).generates(MainPrograms::teardown),
                rule("main.hard-exit", RUNS)
                        .needs(HARD_EXIT)
                        .enumerates("places for exit!", MainPrograms.HARD_EXITS, MainPrograms::hardExit),
                rule("options.script", COMMANDS).tries(8).generates(CommandLines::script),
                rule("options.libraries", COMMANDS).tries(8).generates(CommandLines::libraries));
    }

    private static List<Rule> teardown() {
        return List.of(
                rule("teardown.only-when-asked", EVALS)
                        .needs(EXITS, FINALIZERS, THREADS)
                        .hooks(HookOrder.core(HookOrder.Trigger.NONE), Hooks::everyKind, any()),
                rule("teardown.last-in-first-out", STOPS).hooks(STOPPING, Hooks::handlers, any()),
                rule("teardown.end-once-per-site", STOPS)
                        .hooks(STOPPING, draw -> Hooks.repeated(draw, END), any(Hook::isNotRunOnce)),
                rule("teardown.at-exit-per-call", STOPS)
                        .hooks(STOPPING, draw -> Hooks.repeated(draw, AT_EXIT), any(Hook::isNotRunOnce)),
                rule("teardown.survives-errors", FINALIZES).hooks(FINALIZING, Hooks::failingFirst, any(Hook::fails)),
                rule("teardown.runs-finalizers", STOPS).tries(12).hooks(STOPPING, Hooks::finalizers, any()),
                rule("teardown.finalizers-last", STOPS)
                        .needs(FINALIZER_ORDER)
                        .hooks(STOPPING, draw -> Hooks.mix(draw, 4, END, AT_EXIT, FINALIZER), Hooks::spanSteps),
                rule("teardown.finalize-runs-all", FINALIZES).tries(16).hooks(FINALIZING, Hooks::portable, any()),
                counted(rule("teardown.last-trap-only", STOPS), STOPPING, TRAP),
                counted(rule("threads.stop-kills", STOPS), STOPPING, THREAD),
                counted(rule("threads.finalize-spares", FINALIZES).needs(SPARES_THREADS), FINALIZING, THREAD));
    }

    /** Each of these questions has one answer in Ruby 1.7.3 and another in 3.1. */
    private static List<Rule> pinned(Version version) {
        HookOrder stopping = new HookOrder(HookOrder.Trigger.STOP, version);
        String name = version.either("classic", "modern");
        return List.of(
                rule("boot." + name + "-root", EVALS).fixedScenes(version.root()),
                rule("state." + name + "-locals", EVALS).scenes(version.locals()),
                rule("eval." + name + "-definitions", EVALS).fixedScenes(version.definitions()),
                rule("wrap." + name + "-reach", LOADS).scenes(version.wrap()),
                rule("stack." + name + "-overflow", EVALS)
                        .needs(RESCUES_OVERFLOW)
                        .fixedScenes(version.overflow()),
                rule("teardown." + name + "-order", STOPS)
                        .needs(TEARDOWN_ORDER)
                        .tries(10)
                        .generates(draw -> new HookOrder(HookOrder.Trigger.anyOffered(draw.dice), version)
                                .session(draw, Hooks.everyKind(draw), Hooks::spanSteps)),
                rule("teardown." + name + "-late-handlers", STOPS)
                        .hooks(stopping, draw -> Hooks.nested(draw, version.either(1, 2)), any(Hook::registersMore)),
                rule("teardown." + name + "-wrapped-end", LOADS)
                        .needs(STOP, EXITS, FINALIZERS, THREADS, TEARDOWN_ORDER)
                        .hooks(stopping, Hooks::someWrapped, any(Hook::isWrapped, hook -> !hook.isWrapped())),
                rule("teardown." + name + "-status", STOPS)
                        .tries(12)
                        .hooks(
                                stopping,
                                draw -> Hooks.someFailing(
                                        draw, END, version.either(END, AT_EXIT), version.either(END, TRAP)),
                                any(Hook::fails)),
                rule("model." + name + "-sessions", LOADS)
                        .needs(STOP, EXITS, FINALIZERS, THREADS)
                        .tries(6)
                        .generates(draw -> LongSessions.of(draw, version)));
    }

    private static List<Rule> oneVersionOnly() {
        return List.of(
                rule("eval.modern-library", LOADS).scenes(Version.modernLibrary()),
                rule("options.modern-kcode", COMMANDS)
                        .enumerates("encodings", CommandLines.KCODES, (draw, kcode) -> CommandLines.kcode(kcode)),
                rule("tree.follows-source", List.of(INIT, NODE_TREE)).generates(Grammar::trees),
                rule("tree.runs-nothing", EVALS).needs(NODE_TREE).scenes(EvalScenes.TREES));
    }

    /** Hooks of one kind differ in nothing but their number. */
    private static Rule counted(RuleOutline rule, HookOrder order, Hook.Kind kind) {
        return rule.enumerates(
                "counts of hooks: 1, 2 and 5",
                List.of(1, 2, 5),
                (draw, count) -> order.session(draw, draw.several(count, count, () -> Hook.of(draw, kind)), any()));
    }
}
