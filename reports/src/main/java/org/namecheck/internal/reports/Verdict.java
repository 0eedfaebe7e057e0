package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.CatalogEntry;
import org.namecheck.internal.results.Diagram;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Listing;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.results.Unlock;
import org.namecheck.internal.spec.Printable;

/**
 * One rule on one target, with all that the results say of it. Every format is a view of these.
 *
 * @param result null if only a stale entry of the baseline names the rule
 * @param entry null if the results lack the rule's text
 * @param broken the rule whose statement and hint go with the counterexample; mostly the same
 * @param finding if not null, this stands for that finding's own counterexample, and has no result
 */
record Verdict(
        TargetResult target,
        String id,
        @Nullable RuleResult result,
        @Nullable CatalogEntry entry,
        @Nullable CatalogEntry broken,
        List<GateStatus> statuses,
        @Nullable Finding finding,
        Commands offered) {

    /** Returns the verdicts on one target, to be counted and not shown. */
    static List<Verdict> on(TargetResult target, Results results) {
        return on(target, results, Commands.USUAL);
    }

    /** Returns the verdicts on one target, in the order of the results. */
    static List<Verdict> on(TargetResult target, Results results, Commands commands) {
        Map<String, CatalogEntry> catalog = new HashMap<>();
        results.catalog().forEach(entry -> catalog.put(entry.text().id(), entry));
        Map<String, @Nullable RuleResult> rules = new LinkedHashMap<>();
        target.rules().forEach(rule -> rules.put(rule.id(), rule));
        target.gate().forEach(status -> rules.putIfAbsent(status.rule(), null));
        return rules.keySet().stream()
                .map(id -> {
                    RuleResult result = rules.get(id);
                    return new Verdict(
                            target,
                            id,
                            result,
                            catalog.get(id),
                            catalog.get(result == null ? id : result.broken()),
                            target.statuses(id),
                            null,
                            commands);
                })
                .toList();
    }

    static List<Verdict> all(Results results) {
        return all(results, Commands.USUAL);
    }

    static List<Verdict> all(Results results, Commands commands) {
        return results.targets().stream()
                .flatMap(target -> on(target, results, commands).stream())
                .toList();
    }

    Mark mark() {
        if (finding != null) {
            return finding.known() ? Mark.KNOWN_FAILURE : Mark.VIOLATED;
        }
        Stream<Mark> own = result == null
                        || (result.status() == Status.VIOLATED
                                && target.knownFailure(id).isPresent())
                ? Stream.empty()
                : Stream.of(Mark.of(result));
        return Stream.concat(own, statuses.stream().map(status -> Mark.of(status.kind())))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    String component() {
        return id.split("\\.", 2)[0];
    }

    /** Returns the rule's profile, or empty if the results do not tell. */
    String profile() {
        return entry == null ? "" : entry.text().profile().toString();
    }

    /** Returns the statement that goes with the verdict as plain text, or empty. */
    String statement() {
        return broken == null ? "" : shownUnder() + Prose.plain(broken.text().statement());
    }

    String shownUnder() {
        return result == null || result.failure() == null
                ? ""
                : result.failure().shownUnder();
    }

    @Nullable
    RuleView brokenText() {
        return RuleView.of(broken);
    }

    @Nullable
    Failure failure() {
        return finding != null ? finding.failure() : result == null ? null : result.failure();
    }

    String counterexample() {
        if (finding != null) {
            return finding.counterexample();
        }
        return result == null || result.counterexample() == null ? "" : result.counterexample();
    }

    long millis() {
        return result == null ? 0 : result.millis();
    }

    /** Returns the place of this verdict in {@code index.html}. */
    String anchor() {
        return (finding == null
                        ? SafeName.of(id)
                        : "Finding-" + (target.findings().indexOf(finding) + 1)) + "/" + SafeName.of(target.name());
    }

    String file() {
        return finding == null ? Reports.counterexample(target.name(), id) : Reports.counterexample(target, finding);
    }

    String replay() {
        return offered.replay(target, file());
    }

    /** Returns the command that writes the counterexample as a program, or empty. */
    String repro() {
        return Commands.repro(
                        target.variables(), target.arguments(), offered.out().resolve(file()))
                .orElse("");
    }

    /** Returns the counterexample's file as the commands spell it. */
    String fileWord() {
        return Printable.command(List.of(offered.out().resolve(file()).toString()));
    }

    String legend() {
        return Legend.of(counterexample());
    }

    /** Returns whether this stands for no rule, but for a baseline that names none of the run's targets. */
    boolean isMisnamed() {
        return result == null && id.equals(GateStatus.WHOLE_FILE);
    }

    String meaning() {
        return isMisnamed()
                ? "The baseline is for another target. If that is this one under an old name, change the name after \"target:\" in the file. An update would add a second target, with none of the old reasons."
                : mark().meaning();
    }

    /** Returns the commands as plain text. */
    String commands() {
        return "Replay: " + replay() + (repro().isEmpty() ? "" : "\nAs a program: " + repro());
    }

    /** Returns a few words on why the rule does not simply hold, such as {@code crash at delete}; else empty. */
    String cause() {
        Mark mark = mark();
        Optional<GateStatus> status =
                statuses.stream().filter(each -> Mark.of(each.kind()) == mark).findFirst();
        Failure failure = failure();
        if (status.isPresent()) {
            return status.get().detail();
        } else if (failure != null) {
            return failure.kind() + " at " + failure.operation();
        } else if (result != null
                && mark == Mark.UNSUPPORTED
                && !result.missing().isEmpty()) {
            return result.lack();
        }
        return result == null || result.note() == null ? "" : result.note();
    }

    /** Returns what the target would gain by offering what an unsupported rule needs, or empty. */
    String unlocks() {
        return mark() != Mark.UNSUPPORTED || result == null || result.missing().isEmpty()
                ? ""
                : "Offering that would unlock "
                        + Unlock.of(result, target.rules()).gain() + ".";
    }

    /** Returns the mark and its cause on one short line. */
    String headline() {
        return mark() + (cause().isEmpty() ? "" : ": " + Printable.line(cause(), 200));
    }

    /** Returns what was run, such as {@code 200 cases, 180 met the precondition, 9,000 operations}; else empty. */
    String evidence() {
        if (result == null || result.cases() == 0) {
            return "";
        }
        // A file from another program may not count preconditions, and no rule holds with none met.
        boolean counted = result.met() > 0 || result.status() == Status.INCONCLUSIVE;
        return Wording.count(result.cases(), "case")
                + (counted ? ", " + Wording.number(result.met()) + " met the precondition" : "")
                + ", " + Wording.count(result.operations(), "operation");
    }

    /** Returns the failure, the baseline's part in it and the target's log, as plain text. */
    String details() {
        List<String> parts = new ArrayList<>();
        parts.add(statement());
        Failure failure = failure();
        if (failure != null) {
            parts.add((failure.expected().isEmpty() ? "" : "expected: " + failure.expected() + "\n")
                    + failure.kind().label() + ": " + failure.received());
            parts.add(failure.explanation());
        }
        if (!counterexample().isEmpty()) {
            parts.add(listing().excerpt());
            parts.add(legend());
        }
        parts.add(caveat());
        statuses.forEach(status -> parts.add(status.kind() + ": " + status.detail()
                + (status.reason().isEmpty() ? "" : "\nreason: " + status.reason())));
        if (mark() != Mark.VIOLATED) {
            parts.add(meaning());
            parts.add(unlocks());
        }
        if (result != null && result.note() != null) {
            parts.add(result.note());
        }
        if (failure != null && !failure.stderr().isBlank()) {
            parts.add("stderr:\n" + failure.stderr().stripTrailing());
        }
        if (!counterexample().isEmpty()) {
            parts.add(commands());
        }
        return parts.stream().filter(part -> !part.isEmpty()).collect(joining("\n\n"));
    }

    @Nullable
    Drawing drawing() {
        Failure failure = failure();
        Diagram diagram = failure == null ? null : failure.diagram();
        return diagram == null || diagram.nodes().isEmpty() ? null : Drawing.of(diagram);
    }

    Listing listing() {
        return Listing.of(counterexample(), failure());
    }

    /** Returns why the counterexample is less than confirmed and minimal, or empty. */
    String caveat() {
        Failure failure = failure();
        if (failure != null && Boolean.FALSE.equals(failure.repeats())) {
            return "This failure did not repeat on a fresh target. Look for state that outlives a case, or for a race.";
        }
        return failure == null || failure.minimal()
                ? ""
                : "Shrinking stopped at its allowance, so a shorter case may fail too.";
    }
}
