package org.namecheck.internal.results;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Printable;

/**
 * The verdicts on one target.
 *
 * @param name unique within a run; any text
 * @param arguments the command-line words that name it, such as {@code --target cruby}
 * @param error why it could not be started
 * @param warnings what is odd and no violation, such as a misspelling in its {@code hello}; one line each
 * @param gate how it stands against the baseline; empty without one
 * @param findings its violations by probable cause; none in results that the first release wrote
 * @param variables those that chose a shipped target's build, each as {@code NAME=value}
 * @param limits for each component that had any, the sizes that its cases kept within
 */
public record TargetResult(
        String name,
        String version,
        List<String> arguments,
        @Nullable String error,
        List<String> warnings,
        List<GateStatus> gate,
        List<RuleResult> rules,
        List<Finding> findings,
        List<String> variables,
        Map<String, Map<String, Long>> limits,
        Terms terms) {
    public TargetResult {
        Fields.required("name", name);
        Fields.requireDistinct("rule", rules.stream().map(RuleResult::id));
        version = Fields.orEmpty(version);
        terms = terms == null ? Terms.UNKNOWN : terms;
        limits = limits == null ? Map.of() : limits;
        limits.forEach((component, bounds) ->
                Fields.required("limits." + component, bounds).forEach(Fields::required));
        if (!variables.stream().allMatch(variable -> variable.matches("(?s)[A-Z][A-Z0-9_]*=.*"))) {
            throw new IllegalArgumentException("each of \"variables\" must be NAME=value");
        }
    }

    public TargetResult(
            String name,
            String version,
            List<String> arguments,
            @Nullable String error,
            List<String> warnings,
            List<GateStatus> gate,
            List<RuleResult> rules) {
        this(name, version, arguments, error, warnings, gate, rules, List.of(), List.of(), Map.of(), Terms.UNKNOWN);
    }

    public TargetResult chosenBy(List<String> variables) {
        return new TargetResult(
                name, version, arguments, error, warnings, gate, rules, findings, variables, limits, terms);
    }

    /** Returns words such as {@code within calls=1000 for table}, or the empty string if it had no limits. */
    public String withinLimits() {
        Map<String, List<String>> components = new LinkedHashMap<>();
        limits.forEach((component, bounds) -> components
                .computeIfAbsent(
                        bounds.entrySet().stream()
                                .map(bound -> bound.getKey() + "=" + bound.getValue())
                                .collect(joining(", ")),
                        first -> new ArrayList<>())
                .add(component));
        return Printable.line(
                components.entrySet().stream()
                        .map(alike -> "within " + alike.getKey() + " for " + String.join(", ", alike.getValue()))
                        .collect(joining("; ")),
                1000);
    }

    /** Returns the findings that no baseline holds. */
    public List<Finding> newFindings() {
        return findings.stream().filter(finding -> !finding.known()).toList();
    }

    public TargetResult with(GateStatus status) {
        return new TargetResult(
                name,
                version,
                arguments,
                error,
                warnings,
                Stream.concat(Stream.of(status), gate.stream()).toList(),
                rules,
                findings,
                variables,
                limits,
                terms);
    }

    public long count(Status status) {
        return rules.stream().filter(rule -> rule.status() == status).count();
    }

    public Optional<RuleResult> rule(String id) {
        return rules.stream().filter(rule -> rule.id().equals(id)).findFirst();
    }

    public List<GateStatus> statuses(String rule) {
        return gate.stream().filter(status -> status.rule().equals(rule)).toList();
    }

    public List<GateStatus> statuses(GateStatus.Kind kind) {
        return gate.stream().filter(status -> status.kind() == kind).toList();
    }

    /** Returns the baseline's entry for that rule's violation, unless the rule also fails in a new way. */
    public Optional<GateStatus> knownFailure(String rule) {
        List<GateStatus> statuses = statuses(rule);
        return statuses.stream().anyMatch(status -> status.kind() == GateStatus.Kind.NEW_VIOLATION)
                ? Optional.empty()
                : statuses.stream().filter(status -> !status.fails()).findFirst();
    }

    /** Returns the violations that no baseline holds. Without a baseline, that is all of them. */
    public List<RuleResult> newViolations() {
        return rules.stream()
                .filter(rule -> rule.status() == Status.VIOLATED
                        && knownFailure(rule.id()).isEmpty())
                .toList();
    }
}
