package org.namecheck.internal.results;

import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Race;

/**
 * What a failure needs, as running variations of its case has shown. It is the one test of whether two failures are the
 * same bug, for findings, the gate and {@code diff}. As text it reads
 * {@code wrong reply at lookup foreach; after init_numtable insert*2; with key:wide odd; ending insert; against RULE}.
 *
 * @param observers the operation that failed, and then the others that fail in its place; none if it does not repeat
 * @param needs the operations that lead up to it and what their arguments must hold, each with its {@link #rounded}
 *     number of calls or items
 * @param values what the values that could not be made plain are like, or a program's constructs
 * @param ending {@code query} if an earlier query is needed, and then the last change after that
 * @param topic its rule, if that is about one topic and the case contradicts it; or else empty
 */
public record FailurePattern(
        Failure.Kind kind,
        List<String> observers,
        SortedMap<String, Integer> needs,
        List<String> values,
        List<String> ending,
        String topic) {

    public static final String QUERY = "query";
    public static final int SEVERAL = 3;

    private static final Pattern TEXT = Pattern.compile("(wrong reply|crash|hang)(?: that does not repeat| at ([^;]+)"
            + "(?:; after ([^;]+))?(?:; with ([^;]+))?(?:; ending ([^;]+))?(?:; against ([\\w.-]+))?)");
    private static final Pattern NEED = Pattern.compile("([^*]+)(?:\\*([1-9]\\d{0,8}))?");

    /** Nothing can be learnt of such a failure by running cases, so all of one kind are alike. */
    public static FailurePattern unrepeatable(Failure.Kind kind) {
        return new FailurePattern(kind, List.of(), new TreeMap<>(), List.of(), List.of(), "");
    }

    /** What a race shrinks to differs from run to run, so all of one kind are alike too. */
    public static FailurePattern race(Failure.Kind kind) {
        return parse(kind + " at " + Race.PARALLEL);
    }

    /** Reads the text of a pattern, or throws {@link IllegalArgumentException}. */
    public static FailurePattern parse(String text) {
        Matcher parts = matched(TEXT, text.strip().replaceAll("\\s+", " ").replaceAll(" ?; ?", "; "));
        SortedMap<String, Integer> needs = new TreeMap<>();
        for (String word : words(parts.group(3))) {
            Matcher need = matched(NEED, word);
            needs.put(need.group(1), need.group(2) == null ? 1 : Integer.parseInt(need.group(2)));
        }
        return new FailurePattern(
                Failure.Kind.named(parts.group(1)),
                words(parts.group(2)),
                needs,
                words(parts.group(4)),
                words(parts.group(5)),
                Objects.toString(parts.group(6), ""));
    }

    /** Returns 1, 2, 3 for several, or the power of ten below. The exact number often depends on the keys. */
    public static int rounded(int calls) {
        return calls < 10 ? Math.min(calls, SEVERAL) : 10 * magnitude(calls / 10);
    }

    /**
     * Returns whether a failure with the other pattern is this bug. It must be of about the same size, and have this one's
     * odd values. Then it is a roundabout way that no rule about one topic takes; or it needs just what this needs; or it
     * sets another stage for the same last change to break the same rule.
     */
    public boolean covers(FailurePattern other) {
        if (kind != other.kind || observers.isEmpty() || other.observers.isEmpty()) {
            return equals(other);
        }
        // A stale answer is told by the change that should have refreshed it.
        boolean stale = ending.contains(QUERY) || other.ending.contains(QUERY);
        if (!isOfSize(other)
                || !variants().equals(other.variants())
                || !other.values.containsAll(values)
                || (stale && !ending.equals(other.ending))) {
            return false;
        }
        // A bug that needs at most one call shows in nearly every case, whatever else is wrong there.
        boolean leftBehind = other.showsAt(this) && (needs.size() > 1 || size() > 1);
        if (other.topic.isEmpty() && isWithin(other) && (showsAt(other) || leftBehind)) {
            return true;
        }
        if (!topic.equals(other.topic)) {
            return showsAt(other) && needs.equals(other.needs) && values.equals(other.values);
        }
        boolean restaged = ending.equals(other.ending) && !(topic.isEmpty() && ending.equals(List.of(QUERY)));
        return showsAt(other) && values.isEmpty() == other.values.isEmpty() && (hasSameNeeds(other) || restaged);
    }

    /** Returns whether this one's case also fails at the operation at which the other's did. */
    private boolean showsAt(FailurePattern other) {
        return observers.contains(other.observers.get(0));
    }

    /** Returns whether the other needs all that this does, and no other operation. */
    public boolean hasSameNeeds(FailurePattern other) {
        return isWithin(other) && needs.size() == other.needs.size();
    }

    /** Returns whether either covers the other. */
    public boolean isSameBug(FailurePattern other) {
        return covers(other) || other.covers(this);
    }

    /** Returns whether a case with the other pattern has all that this needs. */
    public boolean isWithin(FailurePattern other) {
        return other.values.containsAll(values)
                && needs.entrySet().stream()
                        .allMatch(need -> other.needs.getOrDefault(need.getKey(), 0) >= need.getValue());
    }

    @Override
    public String toString() {
        if (observers.isEmpty()) {
            return kind + " that does not repeat";
        }
        List<String> calls = needs.entrySet().stream()
                .map(need -> need.getKey() + (need.getValue() == 1 ? "" : "*" + need.getValue()))
                .toList();
        return kind
                + part(" at ", observers)
                + part("; after ", calls)
                + part("; with ", values)
                + part("; ending ", ending)
                + (topic.isEmpty() ? "" : "; against " + topic);
    }

    private static String part(String label, List<String> words) {
        return words.isEmpty() ? "" : label + String.join(" ", words);
    }

    /** What takes several calls with some keys takes tens with others. Beyond that, orders of magnitude differ. */
    private boolean isOfSize(FailurePattern other) {
        return magnitude(size()) == magnitude(other.size()) || (size() == SEVERAL && other.size() == 10);
    }

    /** A variant that shrinking has kept is a way of the target's own, with bugs of its own. */
    private List<String> variants() {
        return needs.keySet().stream().filter(need -> need.contains(":")).toList();
    }

    private int size() {
        return needs.values().stream().reduce(1, Math::max);
    }

    private static int magnitude(int number) {
        return number < 10 ? 1 : 10 * magnitude(number / 10);
    }

    private static Matcher matched(Pattern syntax, String text) {
        Matcher matcher = syntax.matcher(text);
        if (!matcher.matches()) {
            throw new IllegalArgumentException("a pattern reads like \"wrong reply at lookup; after insert*2\", not "
                    + Json.text(Printable.line(text, 60)));
        }
        return matcher;
    }

    private static List<String> words(@Nullable String text) {
        return text == null ? List.of() : List.of(text.split(" ", -1));
    }
}
