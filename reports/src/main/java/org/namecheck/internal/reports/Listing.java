package org.namecheck.internal.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.namecheck.internal.spec.Printable;

/**
 * A counterexample for display. Of a long one, the start and the lines around the failure stand out.
 *
 * @param failing the failing line, from 1, which is followed by what was received; 0 if that is not known
 */
record Listing(List<String> lines, int failing) {
    private static final int CONTEXT = 12;

    /** One line may hold a whole program, which a page can wrap and an excerpt has no room for. */
    private static final int LINE_LIMIT = 10_000;

    private static final int EXCERPT_LINE_LIMIT = 400;

    /** What a page holds of one folded stretch, in characters. The counterexample's file has everything. */
    private static final int FOLD_LIMIT = 100_000;

    record Line(int number, String text, boolean fails, boolean received) {}

    /**
     * Lines that are shown, and then a stretch that is folded away.
     *
     * @param folded how many lines that stretch has; 0 if there is none
     */
    record Part(List<Line> shown, int folded, String foldedText) {
        String foldedCount() {
            return Wording.count(folded, "more line");
        }

        boolean folds() {
            return folded > 0;
        }
    }

    List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        int next = 1;
        while (next <= lines.size()) {
            List<Line> shown = new ArrayList<>();
            for (; next <= lines.size() && isShown(next); next++) {
                String text = Printable.line(lines.get(next - 1), LINE_LIMIT);
                shown.add(new Line(next, text, next == failing, failing > 0 && next == failing + 1));
            }
            int first = next;
            while (next <= lines.size() && !isShown(next)) {
                next++;
            }
            String text = String.join("\n", lines.subList(first - 1, next - 1));
            String kept =
                    text.length() > FOLD_LIMIT ? text.substring(0, FOLD_LIMIT) + "\n... (the file has the rest)" : text;
            parts.add(new Part(shown, next - first, kept));
        }
        return parts;
    }

    /** Returns the lines that stand out as plain text, with the failing one marked. */
    String excerpt() {
        StringJoiner text = new StringJoiner("\n");
        for (Part part : parts()) {
            part.shown()
                    .forEach(line ->
                            text.add((line.fails() ? "> " : "  ") + Printable.line(line.text(), EXCERPT_LINE_LIMIT)));
            if (part.folds()) {
                text.add("  ... " + part.foldedCount());
            }
        }
        return text.toString();
    }

    private boolean isShown(int number) {
        int focus = failing > 0 && failing <= lines.size() ? failing : lines.size();
        return lines.size() <= 3 * CONTEXT || number <= CONTEXT || Math.abs(number - focus) <= CONTEXT;
    }
}
