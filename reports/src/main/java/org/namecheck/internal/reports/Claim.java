package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.results.Terms;
import org.namecheck.internal.spec.Printable;

/** What a run shows a target to conform to, as docs/conformance.md defines it. */
public record Claim(Results results, TargetResult target) {
    /** The operations without which a component does not conform. */
    static final Map<String, List<String>> REQUIRED = Map.of(
            "table", List.of("init_numtable", "insert", "lookup", "delete", "foreach", "num_entries"),
            "symbols", List.of("intern", "id2name", "same"),
            "modules", List.of("make_module", "define", "export", "import", "find_binding"),
            "slots",
                    List.of(
                            "defclass",
                            "make_instance",
                            "slot_value",
                            "set_slot_value",
                            "slot_boundp",
                            "slot_makunbound"),
            "embedding", List.of("init", "eval_string", "stop"),
            "map", List.of("test"));

    static List<Claim> all(Results results) {
        return results.targets().stream()
                .map(target -> new Claim(results, target))
                .toList();
    }

    /** Returns why no target of the run can be said to conform, in words that follow "because". */
    static Optional<String> obstacle(Results results) {
        if (results.isPartial()) {
            return Optional.of("it is a partial run");
        } else if (results.conclusion() != Conclusion.PASSED) {
            return Optional.of("it did not pass");
        } else if (acceptsFailures(results)) {
            return Optional.of("its baseline accepts failures");
        }
        return results.namecheck().isEmpty()
                ? Optional.of("its results name no version of Namecheck")
                : Optional.empty();
    }

    static boolean acceptsFailures(Results results) {
        return results.targets().stream()
                .anyMatch(target ->
                        target.terms().accepted() > 0 || !target.gate().isEmpty());
    }

    /** Returns the profiles to which that component conforms. */
    public List<String> profiles(String component) {
        Terms.Offered offered = target.terms().components().get(component);
        if (offered == null
                || obstacle(results).isPresent()
                || !REQUIRED.containsKey(component)
                || !lacks(component).isEmpty()) {
            return List.of();
        }
        List<Verdict> verdicts = Verdict.on(target, results).stream()
                .filter(verdict -> verdict.component().equals(component))
                .toList();
        return offered.profiles().stream()
                .filter(profile -> {
                    Tally tally = Tally.of(verdicts.stream()
                            .filter(verdict -> verdict.profile().equals(profile))
                            .toList());
                    return tally.held() > 0 && (profile.equals("core") || tally.count(Mark.UNSUPPORTED) == 0);
                })
                .toList();
    }

    /** Returns the required operations that the component is offered without. */
    public List<String> lacks(String component) {
        Terms.Offered offered = target.terms().components().get(component);
        return REQUIRED.getOrDefault(component, List.of()).stream()
                .filter(operation -> offered != null && !offered.operations().contains(operation))
                .toList();
    }

    /** Returns words such as {@code table, symbols (core, modern) and slots (core)}, or empty if nothing conforms. */
    String scope() {
        Map<List<String>, List<String>> alike = new LinkedHashMap<>();
        components()
                .forEach(name -> alike.computeIfAbsent(profiles(name), first -> new ArrayList<>())
                        .add(name));
        alike.remove(List.of());
        return alike.entrySet().stream()
                .map(each -> String.join(", ", each.getValue()) + " (" + String.join(", ", each.getKey()) + ")")
                .collect(joining(" and "));
    }

    /** Returns the flags by which the target leaves out rules of the components that conform. */
    List<String> optOuts() {
        List<String> flags = new ArrayList<>();
        target.terms()
                .components()
                .forEach((name, offered) -> offered.flags().forEach((flag, on) -> {
                    if (!on && !profiles(name).isEmpty()) {
                        flags.add(flag);
                    }
                }));
        return flags;
    }

    /** Returns the sentence for release notes, or empty if nothing conforms. */
    String sentence() {
        return scope().isEmpty()
                ? ""
                : Printable.line(subject() + " conforms to " + Wording.suite(results) + " for " + scope()
                        + (optOuts().isEmpty() ? "" : ", opting out of " + String.join(", ", optOuts()))
                        + (target.limits().isEmpty() ? "" : ", " + target.withinLimits())
                        + ", with seed " + results.seed() + ".");
    }

    /** Returns the target's name and version. */
    String subject() {
        return (target.name() + " " + target.version()).strip();
    }

    /** Returns a line for each component, with the profiles that were checked and the flags that the target chose. */
    List<String> terms() {
        List<String> lines = new ArrayList<>();
        target.terms()
                .components()
                .forEach((name, offered) -> lines.add(name + " (" + String.join(", ", offered.profiles()) + ")"
                        + offered.flags().entrySet().stream()
                                .map(flag -> ", " + flag.getKey() + "=" + flag.getValue())
                                .collect(joining())
                        + (lacks(name).isEmpty() ? "" : ", without the required " + String.join(", ", lacks(name)))));
        return lines;
    }

    /** Returns the terms on one line, or empty. */
    String allTerms() {
        return String.join("; ", terms());
    }

    private Stream<String> components() {
        return target.terms().components().keySet().stream();
    }
}
