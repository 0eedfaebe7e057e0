package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Tidy;

/**
 * Shrinks a trial that a {@link Mixer} has mixed. It prefers the plain operation, so a variant that stays is needed.
 *
 * @param plain the trial as its rule wrote it
 * @param mix mixes other calls as that trial's were
 */
record MixShrinker(Rule rule, Offer offer, Trial plain, UnaryOperator<List<Call>> mix) implements Trial.Shrinking {
    /** Enough for a rule to write a long case anew at a smaller size. To drop single calls would move the variants. */
    private static final int REWRITES = 40;

    @Override
    public Trial shrink(Trial failing, int index, Trial.Probe probe) {
        List<Call> calls = failing.calls().subList(0, index + 1);
        Trial unmixed = plain.prefix(Tidy.leftOut(calls).size());
        int at = unmixed.calls().isEmpty() ? -1 : probe.failsAt(unmixed);
        if (at >= 0) {
            return plain.shrinking().shrink(unmixed, at, probe);
        }
        boolean hasModel = rule.admit(List.of(), offer).isPresent();
        Remixing own = new Remixing(probe, failing.prefix(index + 1), hasModel ? REWRITES : Integer.MAX_VALUE);
        plain.shrinking().shrink(unmixed, unmixed.calls().size() - 1, own);
        return rule.admit(own.best.calls(), offer)
                .map(trial -> trial.shrinking().shrink(trial, trial.calls().size() - 1, probe))
                .orElseGet(own::plainest);
    }

    /**
     * Tries the calls without each variant, and then with each single call made plain. Returns whether any try failed.
     *
     * @param best gives the calls that failed last
     * @param attempt runs other calls, and takes them as the best if they fail
     */
    static boolean makePlainer(Supplier<List<Call>> best, Predicate<List<Call>> attempt, Trial.Probe probe) {
        boolean changed = false;
        for (String name : best.get().stream()
                .filter(call -> !call.isPlain())
                .map(Call::name)
                .distinct()
                .toList()) {
            List<Call> calls = best.get();
            changed |= attempt.test(plainAt(calls, i -> calls.get(i).name().equals(name)));
        }
        for (int i = best.get().size() - 1;
                i >= 0 && !probe.spent();
                i = Math.min(i, best.get().size()) - 1) {
            int only = i;
            changed |= !best.get().get(i).isPlain() && attempt.test(plainAt(best.get(), other -> other == only));
        }
        return changed;
    }

    private static List<Call> plainAt(List<Call> calls, IntPredicate chosen) {
        List<Call> plainer = new ArrayList<>();
        for (int i = 0; i < calls.size(); i++) {
            if (!chosen.test(i)) {
                plainer.add(calls.get(i));
            } else if (!calls.get(i).isTidy()) {
                plainer.add(calls.get(i).plain());
            }
        }
        return plainer;
    }

    /** Lets the rule shrink its own trial, and mixes each candidate on its way to the target. */
    private final class Remixing implements Trial.Probe {
        private final Trial.Probe probe;
        private Trial bestPlain = plain;
        private Trial best;

        private int triesLeft;

        Remixing(Trial.Probe probe, Trial failing, int tries) {
            this.triesLeft = tries;
            this.probe = probe;
            this.best = failing;
        }

        Trial plainest() {
            makePlainer(() -> best.calls(), calls -> attempt(bestPlain, calls) >= 0, probe);
            return best;
        }

        @Override
        public int failsAt(Trial candidate) {
            return triesLeft-- <= 0 || attempt(candidate, mix.apply(candidate.calls())) < 0
                    ? -1
                    : Math.max(Tidy.leftOut(best.calls()).size() - 1, 0);
        }

        private int attempt(Trial candidate, List<Call> calls) {
            Trial mixed = candidate.mixedAs(calls, false, Trial.Shrinking.NONE);
            int index = calls.isEmpty() ? -1 : probe.failsAt(mixed);
            if (index >= 0) {
                bestPlain = candidate;
                best = mixed.prefix(index + 1);
            }
            return index;
        }

        @Override
        public boolean spent() {
            return triesLeft <= 0 || probe.spent();
        }
    }
}
