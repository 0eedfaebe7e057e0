package org.namecheck.internal.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Shard;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.suite.Rules;
import picocli.CommandLine.Option;

/** The options that say which rules are checked, and how hard. */
final class PlanOptions {
    private static final Pattern SHARD = Pattern.compile("(\\d{1,4})\\s*/\\s*(\\d{1,4})");

    @Option(
            names = "--only",
            paramLabel = "GLOB",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            description = "Only the rules whose id matches, as in 'table.*'. A glob after ! leaves rules out.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description =
                    "core, classic or modern, instead of the profiles that the target claims. Core rules always apply.")
    private @Nullable Profile profile;

    @Option(names = "--seed", paramLabel = "N|random", description = "Where the random cases come from. Default: 1.")
    private String seed = Long.toString(Settings.DEFAULT_SEED);

    @Option(
            names = "--tries",
            paramLabel = "N",
            description = "Cases to generate for each rule. Default: each rule's own number.")
    private @Nullable Integer tries;

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            description = "After the usual cases, search deeper until the check has taken this long, as in 10m.")
    private @Nullable Duration budget;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Only part I of N of the rules. 'namecheck report' merges the parts.")
    private @Nullable String shard;

    /** Returns the plan, or throws {@link BadInput}. */
    Agenda plan(@Nullable Path baseline, boolean updating, List<String> arguments) {
        if (tries != null && tries < 1) {
            throw new BadInput("--tries must be at least 1");
        }
        RunScope scope = new RunScope(
                only,
                profile == null ? null : profile.toString(),
                tries,
                budget == null ? null : budget.toMillis(),
                shard == null ? null : shard(shard),
                baseline == null ? null : baseline.toString(),
                arguments);
        if (new Agenda(Rules.BOOK, 0, scope.whole(), updating).rules().isEmpty()) {
            throw new BadInput("--only "
                    + (profile == null ? "leaves out every rule" : "matches no rule of the profile " + profile));
        }
        return new Agenda(Rules.BOOK, seed(), scope, updating);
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

    private static Shard shard(String text) {
        Matcher form = SHARD.matcher(text.strip());
        if (!form.matches()) {
            throw new BadInput("--shard takes I/N, as in 1/3, not " + Json.text(text));
        }
        try {
            return new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
        } catch (IllegalArgumentException e) {
            throw new BadInput("--shard " + text + ": " + e.getMessage());
        }
    }
}
