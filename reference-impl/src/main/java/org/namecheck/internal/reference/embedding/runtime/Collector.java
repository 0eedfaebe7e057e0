package org.namecheck.internal.reference.embedding.runtime;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.namecheck.internal.reference.embedding.object.IdTable;
import org.namecheck.internal.reference.embedding.object.RArray;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RObject;

/** Finds the objects that no program can reach any more, and runs their finalizers. The JVM frees their memory. */
public class Collector extends Part {

    public Collector(Ruby ruby) {
        super(ruby);
    }

    /** {@code rb_gc}. It runs between evaluations, so no frame of the main thread holds anything. */
    public void collect() {
        if (ruby.threads.hasOthers()) {
            throw ruby.loader.hostFrame().outside("a collection while a thread is alive");
        }
        Teardown teardown = ruby.teardown;
        Set<Object> marked = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>();
        waiting.add(Arrays.asList(
                ruby.core.main,
                ruby.globals,
                ruby.loader.topLocals,
                teardown.exitTrap,
                teardown.endProcs,
                teardown.ephemeralEndProcs,
                teardown.finalizers.values()));
        while (!waiting.isEmpty()) {
            for (Object child : children(waiting.pop())) {
                if (child != null && marked.add(child)) {
                    waiting.push(child);
                }
            }
        }
        List.copyOf(teardown.finalizers.keySet()).stream()
                .filter(object -> !marked.contains(object))
                .forEach(teardown::runFinal);
    }

    /** {@code gc_mark_children}. */
    protected Collection<?> children(Object thing) {
        if (thing instanceof RModule module) {
            return Arrays.asList(module.references(), module.constants, module.methods, module.parent, module.origin);
        } else if (thing instanceof RArray array) {
            return List.of(array.references(), array.items);
        } else if (thing instanceof RProc proc) {
            return List.of(proc.references(), proc.context, proc.locals);
        } else if (thing instanceof RObject object) {
            return object.references();
        } else if (thing instanceof IdTable<?> table) {
            return table.values();
        } else if (thing instanceof RModule.Method method && method.code() instanceof Calls.Defined code) {
            return List.of(code.cref());
        } else if (thing instanceof Frame.Cref cref) {
            return Arrays.asList(cref.module(), cref.outer());
        } else if (thing instanceof Frame.Locals locals) {
            return Arrays.asList(locals.values(), locals.outer());
        } else if (thing instanceof Frame.Context context) {
            return List.of(context.self(), context.cref());
        }
        return thing instanceof Collection<?> things ? things : List.of();
    }
}
