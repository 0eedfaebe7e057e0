package org.namecheck.internal.results;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;

/**
 * What a run was asked to cover.
 *
 * @param only the {@code --only} globs
 * @param profile the profile checked instead of those that the targets claim
 * @param tries cases for each rule; null for each rule's own number
 * @param budgetMillis the time given to deeper search
 * @param shard the part that this file holds; null for a whole run, and once shards are merged
 * @param baseline the baseline's path as it was typed
 * @param arguments the other options that can change a verdict, such as {@code --timeout 1s}
 */
public record RunScope(
        List<String> only,
        @Nullable String profile,
        @Nullable Integer tries,
        @Nullable Long budgetMillis,
        @Nullable Shard shard,
        @Nullable String baseline,
        List<String> arguments) {
    public static final RunScope EVERYTHING = new RunScope(List.of(), null, null, null, null, null);

    public RunScope(
            List<String> only,
            @Nullable String profile,
            @Nullable Integer tries,
            @Nullable Long budgetMillis,
            @Nullable Shard shard,
            @Nullable String baseline) {
        this(only, profile, tries, budgetMillis, shard, baseline, List.of());
    }

    /** Returns whether {@link #profile} leaves the rules of that profile in. */
    public boolean admits(Profile other) {
        return profile == null || other == Profile.CORE || profile.equals(other.toString());
    }

    /** Returns the scope of the run that this is a part of. */
    public RunScope whole() {
        return new RunScope(only, profile, tries, budgetMillis, null, baseline, arguments);
    }

    /** Returns the options of a check with this scope. The seed is spelt out, as it may have been picked at random. */
    public List<String> options(long seed) {
        List<String> words = new ArrayList<>();
        BiConsumer<String, @Nullable Object> option = (name, value) -> {
            if (value != null) {
                words.addAll(List.of(name, value.toString()));
            }
        };
        option.accept("--seed", seed);
        only.forEach(glob -> option.accept("--only", glob));
        option.accept("--profile", profile);
        option.accept("--tries", tries);
        option.accept("--budget", budgetMillis == null ? null : Math.floorDiv(budgetMillis + 999, 1000) + "s");
        option.accept("--shard", shard);
        option.accept("--baseline", baseline);
        words.addAll(arguments);
        return words;
    }

    boolean isPartial() {
        return !only.isEmpty() || tries != null || shard != null;
    }
}
