package org.namecheck.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Rules;
import org.namecheck.internal.run.Checker;
import org.namecheck.internal.run.RuleFilter;
import org.namecheck.internal.run.Settings;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.target.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code namecheck check}. */
@Command(name = "check", description = "Check targets against the rules.")
final class CheckCommand extends Subcommand {
    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Option(names = "--only", paramLabel = "GLOB", description = "Only the rules whose id matches, as in 'table.*'.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--profile", paramLabel = "NAME", description = "core, classic or modern, instead of the profiles that the target claims. Core rules always apply.")
    private @Nullable Profile profile;

    @Option(names = "--seed", paramLabel = "N|random", description = "Where the random cases come from. Default: 1.")
    private String seed = Long.toString(Settings.DEFAULT_SEED);

    @Option(names = "--tries", paramLabel = "N", description = "Cases to generate for each rule. Default: each rule's own number.")
    private @Nullable Integer tries;

    @Option(names = "--out", paramLabel = "DIR", description = "Where results go. Default: namecheck-report.")
    private Path out = Path.of("namecheck-report");

    @Override
    int run(Terminal terminal) {
        if (tries != null && tries < 1) {
            throw new BadInput("--tries must be at least 1");
        }
        Settings settings = new Settings(seed(), tries == null ? OptionalInt.empty() : OptionalInt.of(tries), true);
        List<Rule> rules = new RuleFilter(only).select("rule", Rules.ALL, Rule::id);
        List<TargetChoice> choices = targets.choices();
        terminal.line("seed " + settings.seed());
        CheckPrinter printer = new CheckPrinter(terminal);
        List<TargetResult> checked = choices.stream().map(choice -> check(choice, rules, settings, printer)).toList();
        ResultsFile.write(new Results(Results.FORMAT, settings.seed(), true, org.namecheck.internal.results.Scope.EVERYTHING, checked, List.of()), out.resolve("results.json"));
        for (TargetResult target : checked) {
            for (RuleResult rule : target.rules()) {
                if (rule.counterexample() != null) {
                    Path file = out.resolve("counterexamples").resolve(target.name().replaceAll("[^\\w-]", "_")).resolve(rule.id() + ".txt");
                    TextFile.replace(file, rule.counterexample());
                    new ViolationPrinter(terminal).print(target, rule, file);
                }
            }
        }
        checked.forEach(printer::summary);
        return Exit.of(
                checked.stream().anyMatch(target -> target.count(Status.VIOLATED) > 0),
                checked.stream().anyMatch(target -> target.count(Status.INCONCLUSIVE) > 0 || target.count(Status.HOLDS) == 0));
    }

    private TargetResult check(TargetChoice choice, List<Rule> rules, Settings settings, CheckPrinter printer) {
        try (Target target = choice.open()) {
            String name = choice.nameOf(target);
            printer.target(name, target.hello().version());
            Checker checker = new Checker(target, settings);
            List<Rule> applying = rules.stream()
                    .filter(rule -> profile == null
                            ? checker.isClaimed(rule)
                            : rule.text().profile() == profile || rule.text().profile() == Profile.CORE)
                    .toList();
            List<RuleResult> results = new ArrayList<>();
            for (Rule rule : applying) {
                printer.starting(rule.id(), results.size(), applying.size());
                RuleResult result = checker.check(rule);
                results.add(result);
                if (target.hello().components().containsKey(rule.component().name())) {
                    printer.verdict(result);
                }
            }
            return new TargetResult(name, target.hello().version(), choice.arguments(), null, List.of(), List.of(), results);
        } catch (Unavailable e) {
            return new TargetResult(choice.value(), "", choice.arguments(), e.getMessage(), List.of(), List.of(), List.of());
        }
    }

    private long seed() {
        if (seed.equals("random")) {
            return new SplittableRandom().nextLong(1_000_000_000);
        }
        if (!seed.matches("-?\\d{1,15}")) {
            throw new BadInput("--seed takes an integer of up to 15 digits or the word random, not " + Json.text(seed));
        }
        return Long.parseLong(seed);
    }
}
