package org.namecheck.internal.search;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.namecheck.internal.rules.Trial;

/** Gives the same trials in the same order, and writes the next ones on another thread while the last are run. */
final class Ahead implements Iterator<Trial> {
    private final Iterator<Trial> source;
    private final int mostCalls;
    private Queue<Trial> ready = new ArrayDeque<>();
    private CompletableFuture<Queue<Trial>> coming;

    /** How many are written at a time. The first are wanted at once, and may be all that a failing rule needs. */
    private int calls = 100;

    Ahead(Iterator<Trial> source, int mostCalls) {
        this.source = source;
        this.mostCalls = mostCalls;
        this.coming = CompletableFuture.completedFuture(write(1));
    }

    @Override
    public boolean hasNext() {
        if (ready.isEmpty()) {
            ready = awaitComing();
            calls = Math.min(2 * calls, mostCalls);
            int wanted = calls;
            coming = ready.isEmpty() ? coming : CompletableFuture.supplyAsync(() -> write(wanted));
        }
        return !ready.isEmpty();
    }

    @Override
    public Trial next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return ready.remove();
    }

    private Queue<Trial> awaitComing() {
        try {
            return coming.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw e;
        }
    }

    private Queue<Trial> write(int most) {
        Queue<Trial> trials = new ArrayDeque<>();
        for (int left = most; left > 0 && source.hasNext(); ) {
            Trial trial = source.next();
            trials.add(trial);
            left -= trial.calls().size() + 2;
        }
        return trials;
    }
}
