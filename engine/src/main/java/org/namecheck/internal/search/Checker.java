package org.namecheck.internal.search;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.target.Target;

/**
 * What the searches on one target share.
 *
 * @param writesAhead whether a core is free to write the next cases while the target runs the last
 */
public record Checker(
        RuleBook book,
        Target target,
        Settings settings,
        Allowance allowance,
        Experience experience,
        Map<KnownFailure, KnownFailure> recalled,
        boolean writesAhead) {
    public Checker(RuleBook book, Target target, Settings settings) {
        this(book, target, settings, new Allowance(), new Experience(), new ConcurrentHashMap<>(), false);
    }

    public Checker writingAhead(boolean coreIsFree) {
        return new Checker(book, target, settings, allowance, experience, recalled, coreIsFree);
    }

    /** Returns the checker of a job, whose turn comes when the earlier rules have come to that end. */
    public Checker on(Target own, CompletableFuture<?> earlier) {
        return new Checker(book, own, settings, allowance.after(earlier), experience, recalled, writesAhead);
    }

    /** Returns the entry with its patterns. One that has none is run to find them, once. */
    public KnownFailure recall(KnownFailure entry) {
        try {
            return recalled.computeIfAbsent(entry, bare -> bare.recalled(this));
        } catch (Unavailable e) {
            // Its rule will say so.
            return entry;
        }
    }

    /** Returns whether the rule belongs to a profile that the target claims for its component. */
    public boolean isClaimed(Rule rule) {
        return offer(rule).claims(rule.text().profile());
    }

    /** Returns the target for a run in which a hang would be of no use. Only the first such hang is waited for. */
    Target hasty() {
        return allowance.hasTimedOut() ? target.impatient().orElse(target) : target;
    }

    Offer offer(Rule rule) {
        return target.hello().offer(rule.component());
    }

    /** Runs the rule's usual cases. */
    public Evidence search(Rule rule) {
        Search search = start(rule);
        search.run();
        return search.evidence();
    }

    public RuleResult check(Rule rule) {
        return search(rule).result();
    }

    /** Returns a search that knows of no failure and has run nothing yet. */
    public Search start(Rule rule) {
        return new Search(this, rule, List.of(), Goal.FIRST_FAILURE, soFar -> {});
    }
}
