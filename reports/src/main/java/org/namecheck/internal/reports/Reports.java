package org.namecheck.internal.reports;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.namecheck.api.Profile;
import org.namecheck.internal.results.CatalogEntry;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.RuleText;

/** Renders results into the files of a report. */
public final class Reports {
    /** The formats whose file names are common enough that someone else may have used them. */
    private static final Set<Format> DOCUMENTS =
            EnumSet.of(Format.HTML, Format.ALLURE, Format.JUNIT, Format.MARKDOWN, Format.BADGE);

    private Reports() {}

    /** Returns a file in that folder which Namecheck did not write, and which a report of those formats would replace. */
    public static Optional<Path> inTheWay(Set<Format> formats, Path out) {
        Path results = out.resolve(ResultsFile.NAME);
        if (Files.isRegularFile(results) && !ResultsFile.isOne(results)) {
            return Optional.of(results);
        }
        return new Folder(out)
                .firstForeign(DOCUMENTS.stream().filter(formats::contains).map(Format::path));
    }

    /** Writes those formats, {@code results.json} aside, and removes what is left of an earlier report. */
    public static void write(Results results, Set<Format> formats, Path out, History history) {
        new Folder(out).replaceWith(render(results, formats, new Commands(out), history, Instant.now()));
    }

    /**
     * Renders a token report on another thread and throws it away. Most of a first report's cost is loading classes,
     * which an idle core can do while the rules run.
     */
    public static void warmUp(Set<Format> formats) {
        Thread thread = new Thread(
                () -> render(token(), formats, Commands.USUAL, History.NONE, Instant.EPOCH), "report warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns the text of each file by its path. A call waits for the warm-up, which is loading what it needs. */
    static synchronized Map<String, String> render(
            Results results, Set<Format> formats, Commands commands, History history, Instant now) {
        Map<String, String> files = new LinkedHashMap<>();
        if (writesCounterexamples(formats)) {
            for (TargetResult target : results.targets()) {
                for (RuleResult rule : target.rules()) {
                    if (rule.counterexample() != null) {
                        files.put(counterexample(target.name(), rule.id()), rule.counterexample() + build(target));
                    }
                }
                target.findings()
                        .forEach(finding ->
                                files.put(counterexample(target, finding), finding.counterexample() + build(target)));
            }
        }
        if (formats.contains(Format.HTML)) {
            files.put(Format.HTML.path(), Page.of(results, commands, formats.contains(Format.ALLURE)));
        }
        if (formats.contains(Format.JUNIT)) {
            files.put(Format.JUNIT.path(), JUnitXml.of(results, commands));
        }
        if (formats.contains(Format.MARKDOWN)) {
            files.put(Format.MARKDOWN.path(), Summary.of(results, commands));
        }
        if (formats.contains(Format.BADGE)) {
            files.put(Format.BADGE.path(), Badge.of(results));
        }
        if (formats.contains(Format.ALLURE)) {
            AllureRun run = new AllureRun(results, commands, history, now);
            files.putAll(run.files());
            files.put(Format.ALLURE.path(), AllurePage.of(run));
        }
        return files;
    }

    /** Returns a comment that names the runtime, and its build if one was chosen. It goes last, so that no line's number changes. */
    private static String build(TargetResult target) {
        String variables = Printable.command(target.variables(), List.of());
        String runtime = (target.name() + " " + target.version()).strip();
        return Printable.line("# found on " + runtime + (variables.isEmpty() ? "" : ", with " + variables)) + "\n";
    }

    /** Returns false for {@code --format json}, which writes nothing but {@code results.json}. */
    public static boolean writesCounterexamples(Set<Format> formats) {
        return formats.stream().anyMatch(format -> format != Format.JSON);
    }

    /** Returns where a counterexample goes, relative to the report's folder. It is inside it for any two names. */
    public static String counterexample(String target, String rule) {
        return Format.COUNTEREXAMPLES.path() + "/" + SafeName.of(target) + "/" + SafeName.of(rule) + ".txt";
    }

    /** Returns where a finding's counterexample goes. Mostly it is a rule's too, and shares its file. */
    public static String counterexample(TargetResult target, Finding finding) {
        return counterexample(
                target.name(),
                target.rules().stream()
                        .filter(rule -> finding.counterexample().equals(rule.counterexample()))
                        .map(RuleResult::id)
                        .findFirst()
                        .orElse("finding-" + (target.findings().indexOf(finding) + 1)));
    }

    private static Results token() {
        RuleText text = new RuleText("a.b.c", Profile.CORE, "A `rule`.", "", "", "", "");
        RuleResult rule = new RuleResult(text.id(), Status.HOLDS, 1, 1, 1, 1, null, List.of(), null, null, null);
        TargetResult target = new TargetResult("token", "", List.of(), null, List.of(), List.of(), List.of(rule));
        return new Results(
                Results.FORMAT,
                1,
                true,
                RunScope.EVERYTHING,
                List.of(target),
                List.of(new CatalogEntry(text, List.of())));
    }
}
