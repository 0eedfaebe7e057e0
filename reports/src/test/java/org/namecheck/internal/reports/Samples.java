package org.namecheck.internal.reports;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.results.CatalogEntry;
import org.namecheck.internal.results.Diagram;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.results.Terms;
import org.namecheck.internal.spec.RuleText;

/** Results to render. Each has every mark; they differ in the text that they carry. */
final class Samples {
    /** Markup that would show itself by an element with this id, a request for a file, or a script's mark. */
    static final String MARKUP = "<b id=planted>b</b><img src=planted.png onerror=\"window.ran=1\">"
            + "</script></pre><script>window.ran=1</script>'&amp;]]>";

    private Samples() {}

    /** Returns results in which that text ends every string that a target, a baseline or a file controls. */
    static Results carrying(String text) {
        Diagram diagram = new Diagram(
                List.of(
                        new Diagram.Node("a" + text, 1, "note" + text, false),
                        new Diagram.Node("b", 2, "the answer", true)),
                List.of(new Diagram.Edge("a" + text, "b", "imports" + text)));
        TargetResult first = new TargetResult(
                "name" + text,
                "version" + text,
                List.of("--exec", "run" + text),
                null,
                List.of("warning" + text),
                List.of(
                        new GateStatus("table.known", GateStatus.Kind.KNOWN_FAILURE, "detail" + text, "reason" + text),
                        new GateStatus("table.lost", GateStatus.Kind.LOST_SUPPORT, "needs shift", ""),
                        new GateStatus("table.fixed", GateStatus.Kind.STALE_ENTRY, "its case now passes", ""),
                        new GateStatus("gone" + text, GateStatus.Kind.STALE_ENTRY, "no such rule", "")),
                List.of(
                        holds("table.holds"),
                        holds("table.fixed"),
                        violated("modules.wrong", Failure.Kind.WRONG_REPLY, text, diagram),
                        violated("table.crash", Failure.Kind.CRASH, text, null),
                        violated("table.hang", Failure.Kind.HANG, text, null),
                        violated("table.known", Failure.Kind.WRONG_REPLY, text, null),
                        unsupported("table.lost", "shift"),
                        unsupported("table.unsupported", "missing" + text),
                        new RuleResult(
                                "table.policy",
                                Status.UNSUPPORTED,
                                0,
                                0,
                                0,
                                0,
                                null,
                                List.of("flag"),
                                "policy" + text,
                                null,
                                null),
                        new RuleResult(
                                "table.rare",
                                Status.INCONCLUSIVE,
                                9,
                                0,
                                90,
                                1,
                                null,
                                List.of(),
                                "note" + text,
                                null,
                                null)));
        TargetResult absent =
                new TargetResult("absent", "", List.of(), "error" + text, List.of(), List.of(), List.of());
        return new Results(
                Results.FORMAT,
                7,
                true,
                new RunScope(List.of("*" + text), null, null, null, null, "baseline" + text),
                List.of(first, target("sound", holds("table.holds"), holds("modules.wrong")), absent),
                first.rules().stream().map(rule -> entry(rule.id(), text)).toList());
    }

    /** Returns a matrix in which only the last target violates anything: every tenth rule. */
    static Results violatedInTheLastColumn(int targets, int rules) {
        List<String> ids =
                IntStream.rangeClosed(1, rules).mapToObj(i -> "table.rule-" + i).toList();
        List<TargetResult> columns = IntStream.range(0, targets)
                .mapToObj(i -> target(
                        "target-" + i,
                        ids.stream()
                                .map(id -> i == targets - 1 && id.endsWith("0") ? violated(id) : holds(id))
                                .toArray(RuleResult[]::new)))
                .toList();
        return new Results(
                Results.FORMAT,
                7,
                true,
                RunScope.EVERYTHING,
                columns,
                ids.stream().map(id -> entry(id, "")).toList());
    }

    /** Returns {@link #carrying} with findings: one in two rules, one hidden behind it in a rule, and a known one. */
    static Results withFindings(String text) {
        Results results = carrying(text);
        TargetResult old = results.targets().get(0);
        RuleResult crash = old.rule("table.crash").orElseThrow();
        RuleResult known = old.rule("table.known").orElseThrow();
        RuleResult hidden = violated("table.hang", Failure.Kind.WRONG_REPLY, " hidden" + text, null);
        List<Finding> findings = List.of(
                new Finding(known.id(), List.of(known.id()), true, known.counterexample(), known.failure(), List.of()),
                new Finding(
                        crash.id(),
                        List.of("table.crash", "table.hang"),
                        false,
                        crash.counterexample(),
                        crash.failure(),
                        List.of()),
                new Finding(
                        hidden.id(),
                        List.of(hidden.id()),
                        false,
                        hidden.counterexample(),
                        hidden.failure(),
                        List.of()));
        TargetResult target = new TargetResult(
                old.name(),
                old.version(),
                List.of("--target", "mruby"),
                null,
                old.warnings(),
                old.gate(),
                old.rules(),
                findings,
                List.of(),
                Map.of("table", Map.of("calls", 5000L)),
                Terms.UNKNOWN);
        return new Results(Results.FORMAT, 7, true, results.scope(), List.of(target), results.catalog());
    }

    /** Returns a whole run of modules, with a core rule that holds and those classic rules. The text ends name and flag. */
    static Results conforming(String text, List<String> operations, int accepted, RuleResult... classic) {
        List<RuleResult> rules = Stream.concat(Stream.of(holds("modules.core")), Stream.of(classic))
                .toList();
        Terms.Offered offered =
                new Terms.Offered(operations, List.of("core", "classic"), Map.of("lazy_sites" + text, false));
        TargetResult target = new TargetResult(
                "mine" + text,
                "1.2",
                List.of("--exec", "mine" + text),
                null,
                List.of(),
                List.of(),
                rules,
                List.of(),
                List.of(),
                Map.of("modules", Map.of("calls", 5000L)),
                new Terms(Map.of("modules", offered), List.of(), accepted, null));
        return new Results(
                Results.FORMAT,
                7,
                true,
                RunScope.EVERYTHING,
                List.of(target),
                rules.stream().map(rule -> entry(rule.id(), "")).toList());
    }

    static Results of(TargetResult... targets) {
        return new Results(Results.FORMAT, 7, true, RunScope.EVERYTHING, List.of(targets), List.of());
    }

    /** Returns a gate that would pass with one known finding, but for that status. */
    static Results gatedWithAKnownFinding(GateStatus status) {
        GateStatus known = new GateStatus("table.a", GateStatus.Kind.KNOWN_FAILURE, "wrong reply at lookup", "");
        return new Results(
                Results.FORMAT,
                7,
                true,
                new RunScope(List.of(), null, null, null, null, "b"),
                List.of(failing("mine", List.of(known, status), true, null)),
                List.of());
    }

    /** Returns a target with one finding in one of its two rules. */
    static TargetResult failing(String name, List<GateStatus> gate, boolean known, @Nullable Diagram diagram) {
        RuleResult rule = violated("table.a", Failure.Kind.WRONG_REPLY, "", diagram);
        String transcript =
                "begin \"table\"\ninit_table \"t\" null 25 1 1\ndelete:extract \"t\" 1 => null\n# received: 1\nend\n";
        return new TargetResult(
                name,
                "",
                List.of("--exec", name),
                null,
                List.of(),
                gate,
                List.of(rule, holds("table.b")),
                List.of(new Finding(rule.id(), List.of(rule.id()), known, transcript, rule.failure(), List.of())),
                List.of(),
                Map.of(),
                Terms.UNKNOWN);
    }

    static TargetResult target(String name, RuleResult... rules) {
        return new TargetResult(name, "", List.of("--target", name), null, List.of(), List.of(), List.of(rules));
    }

    static RuleResult holds(String id) {
        return new RuleResult(
                id, Status.HOLDS, 1200, 1100, 34_000, 80, "all 585 sequences", List.of(), null, null, null);
    }

    static RuleResult unsupported(String id, String missing) {
        return new RuleResult(id, Status.UNSUPPORTED, 0, 0, 0, 0, null, List.of(missing), null, null, null);
    }

    static RuleResult violated(String id) {
        return violated(id, Failure.Kind.WRONG_REPLY, "", null);
    }

    static RuleResult violated(String id, Failure.Kind kind, String text, @Nullable Diagram diagram) {
        String transcript =
                "# rule: " + id + "\nbegin \"table\"\nlookup 1 => 2\n# " + kind.label() + ": reply" + text + "\nend\n";
        Failure failure = new Failure(
                kind,
                "lookup" + text,
                3,
                "expected" + text,
                "reply" + text,
                "explanation" + text,
                diagram,
                "stderr" + text,
                true,
                true,
                5,
                null);
        return new RuleResult(id, Status.VIOLATED, 3, 3, 30, 5, null, List.of(), null, transcript, failure);
    }

    /** Returns a graph whose nodes are searched in turn, with an edge between the nodes of each pair of numbers. */
    static Diagram graph(int size, List<List<Integer>> edges) {
        return new Diagram(
                IntStream.range(0, size)
                        .mapToObj(i -> new Diagram.Node("m" + i, i + 1, "has no such binding", i == size - 1))
                        .toList(),
                edges.stream()
                        .map(edge -> new Diagram.Edge(
                                "m" + edge.get(0), "m" + edge.get(1), edge.get(1) % 3 == 0 ? "imports" : "extends"))
                        .toList());
    }

    static Path render(Results results, Path out) {
        return render(results, out, History.NONE);
    }

    /** Writes a whole report as the command line does, and returns its folder. */
    static Path render(Results results, Path out, History history) {
        ResultsFile.write(results, out.resolve(ResultsFile.NAME));
        Reports.write(results, EnumSet.allOf(Format.class), out, history);
        return out;
    }

    private static CatalogEntry entry(String id, String text) {
        String prose = text.isEmpty() ? "" : text + " ![image](planted.png) [link](javascript:window.ran=1)";
        return new CatalogEntry(
                new RuleText(
                        id,
                        id.startsWith("modules") && !id.endsWith(".core") ? Profile.CLASSIC : Profile.CORE,
                        "The statement of `" + id + "`." + prose,
                        "The reason." + prose,
                        "The source." + prose,
                        "The hint." + prose,
                        "example" + text),
                List.of(new CatalogEntry.CaughtFault("fault" + text, "description" + text)));
    }
}
