package org.namecheck.internal.reference.embedding.runtime;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.runtime.Dialect.Trait;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** What a program leaves to be done at the end, and the doing of it. */
public class Teardown extends Part {

    /** END and {@code at_exit} blocks, newest first. */
    protected final Deque<RProc> endProcs = new ArrayDeque<>();

    /** The same for those that were registered during a wrapped load. */
    protected final Deque<RProc> ephemeralEndProcs = new ArrayDeque<>();

    protected final Map<RObject, List<RProc>> finalizers = new LinkedHashMap<>();
    protected @Nullable RProc exitTrap;

    /** The last error that the trap or a handler raised. */
    protected @Nullable RObject handlerError;

    public Teardown(Ruby ruby) {
        super(ruby);
    }

    /** {@code NODE_POSTEXE}: an END block registers the first time that it is reached. */
    public void postExe(Node.PostExe site, RProc block, Frame frame) {
        if (frame.context.unit().registered.add(site)) {
            setEndProc(block, frame);
        }
    }

    /** {@code rb_f_at_exit}: registers on every call. */
    public void atExit(RProc block, Frame frame) {
        setEndProc(block, frame);
    }

    /** {@code rb_set_end_proc}. */
    protected void setEndProc(RProc block, Frame frame) {
        (frame.top.isWrapped() ? ephemeralEndProcs : endProcs).push(block);
    }

    /** {@code trap("EXIT")}: replaces the trap, and returns the one before. */
    public @Nullable RProc setTrap(RProc block) {
        RProc previous = exitTrap;
        exitTrap = block;
        return previous;
    }

    public void defineFinalizer(RObject object, RProc finalizer, Frame frame) {
        List<RProc> own = finalizers.computeIfAbsent(object, first -> new ArrayList<>());
        if (own.contains(finalizer)) {
            throw frame.outside("giving an object the same finalizer twice");
        }
        own.add(finalizer);
    }

    public void undefineFinalizer(RObject object) {
        finalizers.remove(object);
    }

    /** {@code ruby_finalize}: leaves threads alone. */
    public void rubyFinalize() {
        trapExit();
        execEndProcs();
        callFinalizers();
    }

    /** {@code ruby_stop}: returns the exit status, given the error that ended the script, if one did. */
    public int rubyStop(@Nullable RObject error) {
        boolean threadsFirst = ruby.dialect.has(Trait.THREADS_DIE_FIRST);
        if (threadsFirst) {
            threadCleanup();
        }
        trapExit();
        execEndProcs();
        if (!threadsFirst) {
            threadCleanup();
        }
        callFinalizers();
        return exitStatus(error, ruby.dialect.has(Trait.HANDLERS_KEEP_STATUS) ? null : handlerError);
    }

    /** {@code rb_thread_cleanup}. */
    protected void threadCleanup() {
        ruby.threads.killAll();
    }

    /** {@code rb_trap_exit}. */
    private void trapExit() {
        if (exitTrap != null) {
            runHandler(exitTrap, List.of(BigInteger.ZERO));
        }
    }

    /** {@code rb_exec_end_proc}. */
    protected void execEndProcs() {
        if (ruby.dialect.has(Trait.WRAPPED_HANDLERS_LAST)) {
            drain(endProcs);
        }
        drain(ephemeralEndProcs);
        drain(endProcs);
    }

    /** Runs the handlers of one list, last in first out, until it is empty. */
    private void drain(Deque<RProc> handlers) {
        while (!handlers.isEmpty()) {
            List<RProc> batch = new ArrayList<>();
            do {
                batch.add(handlers.pop());
            } while (!handlers.isEmpty() && ruby.dialect.has(Trait.LATE_HANDLERS_WAIT));
            batch.forEach(handler -> runHandler(handler, List.of()));
        }
    }

    /** Runs the trap or one handler. Its error does not stop the rest. */
    protected void runHandler(RProc handler, List<Object> arguments) {
        RObject error = protect(handler, arguments);
        if (error != null) {
            handlerError = error;
        }
    }

    /** {@code rb_gc_call_finalizer_at_exit}. */
    protected void callFinalizers() {
        while (!finalizers.isEmpty()) {
            runFinal(finalizers.keySet().iterator().next());
        }
    }

    /** {@code run_final}. A finalizer is given its object's number, and its error is ignored. */
    protected void runFinal(RObject object) {
        for (RProc finalizer : requireNonNull(finalizers.remove(object))) {
            protect(finalizer, List.of(BigInteger.valueOf(ruby.address(object))));
        }
    }

    /** {@code rb_protect}: runs a block, and returns its error. */
    private @Nullable RObject protect(RProc block, List<Object> arguments) {
        try {
            ruby.threads.tick();
            ruby.calls.callProc(block, arguments, ruby.loader.hostFrame());
            return null;
        } catch (Jump.Raise raise) {
            return raise.error;
        }
    }

    /** {@code error_handle}: an {@code exit} decides, a handler's before the script's. Any other error gives 1. */
    protected int exitStatus(@Nullable RObject ofScript, @Nullable RObject ofHandler) {
        List<RObject> errors =
                Stream.of(ofHandler, ofScript).filter(Objects::nonNull).toList();
        for (RObject error : errors) {
            if (ruby.classes.isKindOf(error, ruby.core.systemExit)) {
                return ((BigInteger) error.fields.getOr(ruby.core.status, BigInteger.ZERO)).intValue();
            }
        }
        return errors.isEmpty() ? 0 : 1;
    }
}
