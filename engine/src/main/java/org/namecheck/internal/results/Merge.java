package org.namecheck.internal.results;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Specs;

/** Makes one run of several: the shards of a target, other rules of it, and other targets. */
public final class Merge {
    /**
     * One input.
     *
     * @param file its name, for errors
     */
    public record Part(String file, Results results) {}

    private record Piece(Part part, TargetResult target) {
        @Nullable
        Shard shard() {
            return part.results().scope().shard();
        }
    }

    private Merge() {}

    /** Returns the merged run, or throws {@link BadInput} if a shard is missing or anything is there twice. */
    public static Results of(List<Part> parts) {
        Part first = parts.get(0);
        for (Part part : parts) {
            if (part.results().seed() != first.results().seed()) {
                throw new BadInput("%s has seed %s and %s has seed %s; give the runs of one report the same --seed"
                        .formatted(
                                first.file(),
                                first.results().seed(),
                                part.file(),
                                part.results().seed()));
            }
        }
        List<Results> runs = parts.stream().map(Part::results).toList();
        Map<String, CatalogEntry> catalog = new LinkedHashMap<>();
        runs.forEach(run ->
                run.catalog().forEach(entry -> catalog.putIfAbsent(entry.text().id(), entry)));
        RunScope scope = common(runs.stream().map(Results::scope).toList());
        return new Results(
                Results.FORMAT,
                Fields.orEmpty(shared(runs.stream().map(Results::namecheck))),
                first.results().seed(),
                runs.stream().allMatch(Results::complete),
                scope,
                byTarget(parts).entrySet().stream()
                        .map(target -> merge(target.getKey(), target.getValue(), scope))
                        .toList(),
                inOrder(List.copyOf(catalog.values()), entry -> entry.text().id(), parts.size()));
    }

    private static Map<String, List<Piece>> byTarget(List<Part> parts) {
        List<Piece> pieces = parts.stream()
                .flatMap(part -> part.results().targets().stream().map(target -> new Piece(part, target)))
                .toList();
        return pieces.stream()
                .collect(Collectors.groupingBy(
                        piece -> nameOf(piece.target(), pieces), LinkedHashMap::new, Collectors.toList()));
    }

    /** An adapter that did not start never gave its name, but it may have in another shard. */
    private static String nameOf(TargetResult target, List<Piece> pieces) {
        return pieces.stream()
                .map(Piece::target)
                .filter(other -> target.error() != null && !target.arguments().isEmpty())
                .filter(other -> other.error() == null && other.arguments().equals(target.arguments()))
                .findFirst()
                .orElse(target)
                .name();
    }

    private static TargetResult merge(String name, List<Piece> pieces, RunScope merged) {
        if (pieces.stream().anyMatch(piece -> piece.shard() != null)) {
            requireEveryShardOnce(name, pieces);
        }
        Map<String, String> fileOfRule = new HashMap<>();
        for (Piece piece : pieces) {
            for (RuleResult rule : piece.target().rules()) {
                String earlier = fileOfRule.put(rule.id(), piece.part().file());
                if (earlier != null) {
                    throw new BadInput("%s and %s both hold %s for %s; to compare two runs, use diff"
                            .formatted(earlier, piece.part().file(), rule.id(), Json.text(name)));
                }
            }
        }
        List<TargetResult> targets = pieces.stream().map(Piece::target).toList();
        String version = agreed(name, targets, TargetResult::version, "of different versions")
                .orElse("");
        var limits = agreed(name, targets, TargetResult::limits, "within different limits")
                .orElse(Map.of());
        return new TargetResult(
                name,
                version,
                targets.get(0).arguments(),
                first(targets.stream().map(TargetResult::error)),
                all(targets, TargetResult::warnings),
                inOrder(all(targets, TargetResult::gate), GateStatus::rule, pieces.size()),
                inOrder(all(targets, TargetResult::rules), RuleResult::id, pieces.size()),
                pieces.size() == 1 ? targets.get(0).findings() : Finding.joined(all(targets, TargetResult::findings)),
                targets.get(0).variables(),
                limits,
                terms(pieces, merged));
    }

    /** Returns what all the runs in which the target started say, or throws {@link BadInput} if they differ. */
    private static <T> Optional<T> agreed(
            String name, List<TargetResult> targets, Function<TargetResult, T> fact, String different) {
        List<T> facts = targets.stream()
                .filter(target -> target.error() == null)
                .map(fact)
                .distinct()
                .toList();
        if (facts.size() > 1) {
            throw new BadInput("the results for " + Json.text(name) + " are " + different + ": " + Json.text(facts));
        }
        return facts.stream().findFirst();
    }

    /** The merged scope may take in more than this target's run did, or name another baseline. */
    private static Terms terms(List<Piece> pieces, RunScope merged) {
        RunScope own = common(pieces.stream()
                .map(piece -> piece.part().results().scopeOf(piece.target()))
                .toList());
        Terms terms = shared(pieces.stream().map(piece -> piece.target().terms().within(null)));
        return Objects.requireNonNullElse(terms, Terms.UNKNOWN).within(own.equals(merged) ? null : own);
    }

    private static void requireEveryShardOnce(String name, List<Piece> pieces) {
        Part first = pieces.get(0).part();
        int count =
                Objects.requireNonNull(first(pieces.stream().map(Piece::shard))).count();
        Map<Shard, String> files = new HashMap<>();
        for (Piece piece : pieces) {
            Shard shard = piece.shard();
            if (shard == null
                    || shard.count() != count
                    || !isSameRun(
                            first.results().scope(), piece.part().results().scope())) {
                throw new BadInput(("%s and %s are not shards of one run of %s: they differ in the number of shards,"
                                + " --only, --profile, --tries or the use of a baseline")
                        .formatted(
                                first.file(),
                                pieces.get(Math.max(1, pieces.indexOf(piece)))
                                        .part()
                                        .file(),
                                Json.text(name)));
            }
            String earlier = files.put(shard, piece.part().file());
            if (earlier != null) {
                throw new BadInput("shard %s of %s is repeated: it is in %s and in %s"
                        .formatted(shard, Json.text(name), earlier, piece.part().file()));
            }
        }
        List<String> missing = IntStream.rangeClosed(1, count)
                .mapToObj(index -> new Shard(index, count))
                .filter(shard -> !files.containsKey(shard))
                .map(Shard::toString)
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInput((missing.size() == 1 ? "shard %s of %s is missing" : "shards %s of %s are missing")
                    .formatted(Printable.line(String.join(", ", missing), 200), Json.text(name)));
        }
    }

    private static boolean isSameRun(RunScope one, RunScope other) {
        return Set.copyOf(one.only()).equals(Set.copyOf(other.only()))
                && Objects.equals(one.profile(), other.profile())
                && Objects.equals(one.tries(), other.tries())
                && (one.baseline() == null) == (other.baseline() == null);
    }

    /** Returns the scope that takes in all of those. */
    private static RunScope common(List<RunScope> scopes) {
        boolean everything = scopes.stream().anyMatch(scope -> scope.only().isEmpty());
        return new RunScope(
                everything ? List.of() : all(scopes, RunScope::only),
                shared(scopes.stream().map(RunScope::profile)),
                shared(scopes.stream().map(RunScope::tries)),
                shared(scopes.stream().map(RunScope::budgetMillis)),
                null,
                first(scopes.stream().map(RunScope::baseline)),
                scopes.get(0).arguments());
    }

    private static <T> @Nullable T first(Stream<? extends @Nullable T> values) {
        return values.filter(Objects::nonNull).findFirst().orElse(null);
    }

    private static <T> @Nullable T shared(Stream<? extends @Nullable T> values) {
        List<? extends @Nullable T> distinct = values.distinct().toList();
        return distinct.size() == 1 ? distinct.get(0) : null;
    }

    private static <S, T> List<T> all(List<S> sources, Function<S, List<T>> items) {
        return sources.stream().map(items).flatMap(List::stream).distinct().toList();
    }

    /** Puts what came from several files in the order of the specs.  */
    private static <T> List<T> inOrder(List<T> items, Function<T, String> rule, int sources) {
        if (sources == 1) {
            return items;
        }

        return items.stream()
                .sorted(Comparator.comparingInt(item -> Specs.place(rule.apply(item))))
                .toList();
    }
}
