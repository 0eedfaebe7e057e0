package org.namecheck.internal.benchmarks.pairs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.suite.Rules;

/** Draws faults from the pairs of conditions, and counts those that a default check catches. */
public final class TwoConditions {
    static final long DRAW_SEED = 1;

    private TwoConditions() {}

    /** The first word, if any, is the seed of the draw, and the second that of the check. */
    public static void main(String... words) {
        long seed = words.length > 0 ? Long.parseLong(words[0]) : DRAW_SEED;
        Settings settings = Settings.seeded(words.length > 1 ? Long.parseLong(words[1]) : Settings.DEFAULT_SEED)
                .withoutShrinking();
        int caught = 0;
        for (Family family : Family.ALL) {
            caught += report(family.component().name(), family, family.draw(seed), settings);
        }
        System.out.println("in all: " + caught + " of " + Family.DRAWN * Family.ALL.size() + " caught");
        report("named mistakes", Family.NAMED, Family.NAMED.singles(NamedMistakes.SUBJECT), settings);
    }

    private static int report(String title, Family family, List<Family.Liar> faults, Settings settings) {
        List<Family.Liar> missed = missed(family, faults, settings);
        int caught = faults.size() - missed.size();
        System.out.println(title + ": " + caught + " of " + faults.size() + " caught");
        missed.forEach(fault -> System.out.println("  missed " + fault));
        return caught;
    }

    /**
     * Runs each rule once without a fault, to see which conditions it makes hold together. A fault whose conditions never
     * did would have given the same answers, so the rule is run again only for the others.
     */
    private static List<Family.Liar> missed(Family family, List<Family.Liar> faults, Settings settings) {
        List<Family.Liar> missed = new ArrayList<>(faults);
        Set<BitSet> seen = new HashSet<>();
        Checker honest = new Checker(
                Rules.BOOK,
                family.target(holding -> {
                    seen.add(holding);
                    return false;
                }),
                settings);
        for (Rule rule : Rules.BOOK.all()) {
            if (rule.component().equals(family.component()) && honest.isClaimed(rule) && !missed.isEmpty()) {
                seen.clear();
                if (isViolated(honest, rule)) {
                    throw new IllegalStateException(rule.id() + " fails without a fault");
                }
                missed.removeIf(fault -> seen.stream().anyMatch(fault)
                        && isViolated(new Checker(Rules.BOOK, family.target(fault), settings), rule));
            }
        }
        return missed;
    }

    private static boolean isViolated(Checker checker, Rule rule) {
        return checker.check(rule).status() == Status.VIOLATED;
    }
}
