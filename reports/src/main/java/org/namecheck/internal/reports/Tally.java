package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.TargetResult;

/**
 * The totals of some verdicts.
 *
 * @param parts how many verdicts have each mark that occurs, worst first
 */
public record Tally(List<Part> parts) {
    record Part(Mark mark, long count) {
        @Override
        public String toString() {
            String plural = switch (mark) {
                case HOLDS -> "hold";
                case KNOWN_FAILURE -> "known failures";
                case DOES_NOT_APPLY -> "do not apply";
                case STALE_ENTRY -> "stale entries";
                default -> mark.toString();
            };
            return Wording.number(count) + " " + (count == 1 ? mark : plural);
        }
    }

    static Tally of(Collection<Verdict> verdicts) {
        Map<Mark, Long> counts = new EnumMap<>(Mark.class);
        verdicts.forEach(verdict -> counts.merge(verdict.mark(), 1L, Long::sum));
        return new Tally(counts.entrySet().stream()
                .map(count -> new Part(count.getKey(), count.getValue()))
                .toList());
    }

    /** Returns the totals of one target in some components. */
    public static Tally of(Results results, TargetResult target, Predicate<String> components) {
        return of(Verdict.on(target, results).stream()
                .filter(verdict -> components.test(verdict.component()))
                .toList());
    }

    long held() {
        return count(Mark.HOLDS);
    }

    long total() {
        return parts.stream().mapToLong(Part::count).sum();
    }

    long count(Mark mark) {
        return parts.stream()
                .filter(part -> part.mark() == mark)
                .mapToLong(Part::count)
                .sum();
    }

    boolean noneSupported() {
        return parts.size() == 1 && parts.get(0).mark() == Mark.UNSUPPORTED;
    }

    /** Returns the worst mark that is a failure or a doubt, or null. */
    @Nullable
    Part worst() {
        return parts.isEmpty() || parts.get(0).mark().compareTo(Mark.HOLDS) >= 0 ? null : parts.get(0);
    }

    @Override
    public String toString() {
        return parts.isEmpty() ? "no rules" : parts.stream().map(Part::toString).collect(joining(", "));
    }
}
