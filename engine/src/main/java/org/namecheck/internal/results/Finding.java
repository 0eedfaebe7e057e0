package org.namecheck.internal.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Specs;

/**
 * Failures that are {@linkplain FailurePattern#isSameBug the same bug}, led by the shortest case.
 *
 * @param rule a violated rule, the most basic one, whose statement and hint go with the case
 * @param rules every rule that is violated in this way. A rule that fails in two ways is in two findings
 * @param known whether the baseline accepts them
 * @param members one for each of its counterexamples, the leading one first
 */
public record Finding(
        String rule, List<String> rules, boolean known, String counterexample, Failure failure, List<Member> members) {

    /**
     * One counterexample.
     *
     * @param rule the rule whose search found it
     * @param breaks the rule that it contradicts
     * @param calls its length
     * @param pattern has a {@link FailurePattern} as its {@code text}, unless an earlier release wrote it
     * @param foundIn which of the rule's cases showed it, from 1; 0 for a baseline's saved case, or if that is not known
     */
    public record Member(
            String rule, String breaks, int calls, boolean repeats, Map<String, Object> pattern, long foundIn) {
        /** A case that replays leads, then one that breaks its own rule about one topic, then the shorter. */
        private static final Comparator<Member> LEADING = Comparator.comparing((Member one) -> !one.repeats)
                .thenComparing(one -> one.needs()
                        .filter(needs -> needs.topic().equals(one.rule))
                        .isEmpty())
                .thenComparingInt(Member::calls)
                .thenComparingInt(one -> Specs.place(one.rule))
                .thenComparing(one -> one.pattern.toString());

        public Member {
            Fields.requireRuleId(rule);
            Fields.requireRuleId(breaks);
            parsed(Fields.required("pattern", pattern));
        }

        /** Returns whether a finding of both would show this one's case. */
        public boolean leads(Member other) {
            return LEADING.compare(this, other) < 0;
        }

        public Optional<FailurePattern> needs() {
            return parsed(pattern);
        }

        private static Optional<FailurePattern> parsed(Map<String, Object> pattern) {
            return Optional.ofNullable(pattern.get("text")).map(text -> FailurePattern.parse(text.toString()));
        }
    }

    public Finding {
        Fields.requireRuleId(rule);
        Fields.required("counterexample", counterexample);
        Fields.required("failure", failure);
    }

    /**
     * Joins each counterexample to the first finding that is the same bug. One that leads here led in its own part too, so
     * its case is at hand, and the result is the same however a run was split. What is new comes first.
     */
    public static List<Finding> joined(List<Finding> parts) {
        Comparator<Finding> order = Comparator.comparing(Finding::known)
                .thenComparing(
                        one -> one.members.stream().findFirst().orElse(null), Comparator.nullsLast(Member.LEADING));
        List<Finding> findings = new ArrayList<>();
        for (Finding part : parts.stream().flatMap(Finding::apart).sorted(order).toList()) {
            IntStream.range(0, findings.size())
                    .filter(i -> findings.get(i).known == part.known
                            && findings.get(i).isSameBug(part))
                    .findFirst()
                    .ifPresentOrElse(i -> findings.set(i, findings.get(i).with(part)), () -> findings.add(part));
        }
        return findings;
    }

    /** A finding that an earlier release wrote has no patterns to go by, and stays as it is. */
    private Stream<Finding> apart() {
        return patterns().isEmpty()
                ? Stream.of(this)
                : members.stream()
                        .map(member -> new Finding(
                                rule, List.of(member.rule), known, counterexample, failure, List.of(member)));
    }

    public String component() {
        return rule.replaceFirst("\\..*", "");
    }

    /** Returns the patterns of its members, each once. */
    public List<FailurePattern> patterns() {
        return members.stream()
                .map(Member::pattern)
                .distinct()
                .flatMap(pattern -> Member.parsed(pattern).stream())
                .toList();
    }

    public boolean isSameBug(Finding other) {
        List<FailurePattern> others = component().equals(other.component()) ? other.patterns() : List.of();
        return patterns().stream().anyMatch(own -> others.stream().anyMatch(own::isSameBug));
    }

    private Finding with(Finding other) {
        return new Finding(
                rule,
                Stream.concat(rules.stream(), other.rules.stream())
                        .distinct()
                        .sorted(Comparator.comparingInt(Specs::place))
                        .toList(),
                known,
                counterexample,
                failure,
                Stream.concat(members.stream(), other.members.stream()).toList());
    }
}
