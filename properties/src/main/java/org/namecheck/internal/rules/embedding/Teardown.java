package org.namecheck.internal.rules.embedding;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.embedding.Hook.Kind;
import org.namecheck.internal.rules.embedding.Step.Act;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/**
 * How a case with hooks ends, and so the order in which their labels appear.
 *
 * @param version core rules mix only hooks whose order is the same everywhere, so either version serves them
 */
record Teardown(Way way, Version version) {
    enum Way {
        /** The host just goes on evaluating. */
        NEITHER,
        FINALIZE,
        STOP,
        /** The hooks are one program, which {@code run} executes. */
        MAIN;

        /** Returns STOP, or another way of tearing down that the target offers. */
        static Way anyOffered(Dice dice) {
            if (dice.offers(EmbeddingOperation.RUN) && dice.percent(20)) {
                return MAIN;
            }
            return dice.offers(EmbeddingOperation.FINALIZE) && dice.percent(20) ? FINALIZE : STOP;
        }
    }

    static Teardown core(Way way) {
        return new Teardown(way, Version.MODERN);
    }

    Session session(List<Hook> hooks) {
        return way == Way.MAIN ? Session.ofMain(script(hooks)) : Session.of(script(hooks));
    }

    Script<Hook> script(List<Hook> hooks) {
        return script(hooks, Hook.Ending.QUIETLY);
    }

    /** The ending is that of the program, under {@link Way#MAIN}. */
    Script<Hook> script(List<Hook> hooks, Hook.Ending ending) {
        return new Script<>(hooks, chosen -> steps(chosen, ending), Hook::simpler);
    }

    private List<Step> steps(List<Hook> hooks, Hook.Ending ending) {
        List<Step> steps = new ArrayList<>();
        if (way != Way.MAIN) {
            for (int i = 0; i < hooks.size(); i++) {
                steps.addAll(registration(hooks.get(i), "hook" + (i + 1) + ".rb"));
            }
        }
        String out = inOrder(hooks).map(hook -> hook.label() + "\n").collect(joining());
        steps.add(
                switch (way) {
                    case NEITHER -> Step.eval(Act.END, "nil", "", Value.NIL);
                    case FINALIZE -> Step.finalizing(out);
                    case STOP -> Step.stop(out, status(hooks));
                    case MAIN ->
                        Step.run(
                                hooks.stream().map(hook -> hook.source() + "\n").collect(joining()) + "puts 'body'"
                                        + ending.source() + "\n",
                                List.of(),
                                "body\n" + out,
                                ending.status() + status(hooks));
                });
        return steps;
    }

    private static List<Step> registration(Hook hook, String file) {
        Step write = Step.write(Act.FIRST, file, hook.source() + "\n");
        Step load = Step.load(Act.FIRST, file, hook.route() == Hook.Route.WRAP, "", Value.NIL);
        return switch (hook.route()) {
            case EVAL -> List.of(Step.eval(Act.FIRST, hook.source() + "; nil", "", Value.NIL));
            case LOAD, WRAP -> List.of(write, load);
            case LOAD_TWICE -> List.of(write, load, load);
        };
    }

    /** At most one hook of a case whose status is read ends badly. */
    private long status(List<Hook> hooks) {
        return version.either(
                0, inOrder(hooks).mapToInt(hook -> hook.ending().status()).sum());
    }

    private Stream<Hook> inOrder(List<Hook> hooks) {
        List<Hook> threads = way == Way.FINALIZE ? List.of() : only(hooks, hook -> hook.kind() == Kind.THREAD);
        List<Hook> trap = lastFirst(only(hooks, hook -> hook.kind() == Kind.TRAP)).stream()
                .limit(1)
                .toList();
        List<Hook> plain = lastFirst(only(hooks, hook -> hook.isHandler() && hook.route() != Hook.Route.WRAP));
        List<Hook> wrapped = lastFirst(only(hooks, hook -> hook.isHandler() && hook.route() == Hook.Route.WRAP));
        List<Hook> finalizers = only(hooks, hook -> hook.kind() == Kind.FINALIZER);
        List<Hook> late =
                lastFirst(plain.stream().flatMap(hook -> hook.nested().stream()).toList());
        return version.either(
                        Stream.of(threads, trap, plain, late, wrapped, finalizers),
                        Stream.of(trap, wrapped, eachBeforeItsOwn(plain), threads, finalizers))
                .flatMap(List::stream);
    }

    private static List<Hook> eachBeforeItsOwn(List<Hook> handlers) {
        return handlers.stream()
                .flatMap(hook -> Stream.concat(Stream.of(hook), eachBeforeItsOwn(lastFirst(hook.nested())).stream()))
                .toList();
    }

    private static List<Hook> only(List<Hook> hooks, Predicate<Hook> wanted) {
        return hooks.stream()
                .filter(wanted)
                .flatMap(hook -> Collections.nCopies(hook.registrations(), hook).stream())
                .toList();
    }

    private static List<Hook> lastFirst(List<Hook> hooks) {
        List<Hook> reversed = new ArrayList<>(hooks);
        Collections.reverse(reversed);
        return reversed;
    }
}
