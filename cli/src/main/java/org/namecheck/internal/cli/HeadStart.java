package org.namecheck.internal.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.namecheck.internal.target.Target;

/** Starts the first target while the rules are still loading, if it is a child JVM, which takes as long as they do. */
final class HeadStart implements AutoCloseable {
    private final List<TargetChoice> choices;
    private Optional<CompletableFuture<Target>> unclaimed;

    HeadStart(List<TargetChoice> given, boolean wanted) {
        choices = new ArrayList<>(given);
        TargetChoice first = given.get(0);
        unclaimed = Optional.of(first)
                .filter(choice -> wanted && choice.isChildJvm())
                .map(choice -> CompletableFuture.supplyAsync(choice::open));
        choices.set(0, new TargetChoice(first.arguments(), first.launcher(), () -> claim(first), first.variables()));
    }

    List<TargetChoice> choices() {
        return choices;
    }

    private Target claim(TargetChoice first) {
        Optional<CompletableFuture<Target>> started = unclaimed;
        unclaimed = Optional.empty();
        try {
            return started.map(CompletableFuture::join).orElseGet(first::open);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Stops a target that was not needed after all, as when an option is wrong. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // One that did not start needs no stopping.
    public void close() {
        unclaimed.ifPresent(started -> started.thenAccept(Target::close));
    }
}
