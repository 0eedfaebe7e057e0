package org.namecheck.internal.gate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.search.Counterexample;
import org.namecheck.internal.search.Evidence;
import org.namecheck.internal.search.KnownFailure;
import org.namecheck.internal.spec.Specs;

/**
 * Holds the evidence on one target against what the baseline expects of it. It runs nothing. A rule without evidence was
 * left out of the run, and nothing is said of it or changed for it.
 */
record Gate(Agenda plan, Expectations expected, List<Evidence> evidence) {

    List<RuleResult> results() {
        List<KnownFailure> entries = inForce();
        return evidence.stream().map(rule -> rule.result(entries)).toList();
    }

    List<GateStatus> statuses() {
        List<GateStatus> statuses = new ArrayList<>();
        List<KnownFailure> entries = inForce();
        evidence.forEach(rule -> addStatuses(rule, entries, statuses));
        for (String rule : missingRules()) {
            String reason = expected.known(rule).stream()
                    .flatMap(entry -> entry.reason().stream())
                    .collect(joining(" "));
            statuses.add(new GateStatus(rule, GateStatus.Kind.STALE_ENTRY, Specs.noSuchRule(rule), reason));
        }
        return statuses.stream().distinct().toList();
    }

    List<Finding> findings() {
        List<KnownFailure> entries = inForce();
        return Finding.joined(evidence.stream()
                .flatMap(rule -> {
                    List<Counterexample> fresh = rule.unexplained(entries);
                    return rule.found().stream().map(seen -> seen.finding(!fresh.contains(seen)));
                })
                .toList());
    }

    /** Returns the gate whose expectations are what was found. An entry in force stays as it is, whatever the seed. */
    Gate accepting() {
        Map<String, List<String>> supported = new HashMap<>(expected.supported());
        missingRules().forEach(supported::remove);
        for (Evidence rule : evidence) {
            if (rule.status() == Status.UNSUPPORTED) {
                supported.remove(rule.rule());
            } else {
                supported.putIfAbsent(rule.rule(), List.of());
            }
        }
        List<KnownFailure> known =
                Stream.concat(inForce().stream(), newEntries().stream()).toList();
        return new Gate(
                plan,
                new Expectations(expected.comments(), expected.target(), known, supported),
                evidence.stream().map(Evidence::accepted).toList());
    }

    /** Returns the rules that the target supports and the baseline does not list, so that their loss would go unseen. */
    List<String> unlisted() {
        return evidence.stream()
                .filter(rule -> rule.status() != Status.UNSUPPORTED)
                .map(Evidence::rule)
                .filter(rule -> !expected.supported().containsKey(rule))
                .toList();
    }

    private List<KnownFailure> inForce() {
        List<String> missing = missingRules();
        return expected.known().stream()
                .filter(entry -> !missing.contains(entry.rule()))
                .filter(entry ->
                        evidence.stream().noneMatch(rule -> rule.refuted().containsKey(entry)))
                .toList();
    }

    private void addStatuses(Evidence rule, List<KnownFailure> entries, List<GateStatus> statuses) {
        String id = rule.rule();
        boolean wasViolated = expected.known().stream().anyMatch(entry -> entry.names(id));
        // To call a known failure a difference of design loses nothing.
        boolean excused = rule.note() != null && wasViolated;
        if (rule.status() == Status.UNSUPPORTED && expected.supported().containsKey(id) && !excused) {
            statuses.add(new GateStatus(
                    id, GateStatus.Kind.LOST_SUPPORT, rule.result().lack(), ""));
        }
        boolean isNew = !expected.supported().isEmpty() && !expected.supported().containsKey(id) && !wasViolated;
        for (Counterexample failure : rule.unexplained(entries)) {
            String detail = failure.signature() + (isNew ? "; the rule is new since the baseline" : "");
            statuses.add(new GateStatus(id, GateStatus.Kind.NEW_VIOLATION, detail, ""));
        }
        for (Counterexample failure : rule.found()) {
            entries.stream()
                    .filter(entry -> entry.accountsFor(failure))
                    .findFirst()
                    .ifPresent(entry -> statuses.add(new GateStatus(
                            id,
                            GateStatus.Kind.KNOWN_FAILURE,
                            failure.signature().toString(),
                            reason(entry))));
        }
        rule.refuted()
                .forEach((entry, cause) -> statuses.add(new GateStatus(
                        id, GateStatus.Kind.STALE_ENTRY, entry.signature() + ": " + cause, reason(entry))));
    }

    /** What people wrote on a stale entry goes to the new one that is the same bug, or else to one of its rule. */
    private List<KnownFailure> newEntries() {
        List<KnownFailure> stale = new ArrayList<>(expected.known());
        stale.removeAll(inForce());
        List<KnownFailure> added = new ArrayList<>(findings().stream()
                .filter(finding -> !finding.known())
                .map(KnownFailure::of)
                .toList());
        List<KnownFailure> entries = new ArrayList<>();
        List<BiPredicate<KnownFailure, KnownFailure>> kinships = List.of(
                (gone, entry) -> gone.patterns().stream()
                        .anyMatch(old -> entry.patterns().stream().anyMatch(old::isSameBug)),
                (gone, entry) -> entry.names(gone.rule()) && entry.signature().equals(gone.signature()),
                (gone, entry) -> entry.names(gone.rule()));
        for (BiPredicate<KnownFailure, KnownFailure> kinship : kinships) {
            for (KnownFailure gone : List.copyOf(stale)) {
                added.stream()
                        .filter(entry -> kinship.test(gone, entry))
                        .findFirst()
                        .ifPresent(heir -> {
                            stale.remove(gone);
                            added.remove(heir);
                            entries.add(heir.succeeding(gone));
                        });
            }
        }
        entries.addAll(added);
        return entries;
    }

    private static String reason(KnownFailure entry) {
        return String.join(" ", entry.reason());
    }

    private List<String> missingRules() {
        return expected.rules().stream().filter(plan::answersForMissing).toList();
    }
}
