package org.namecheck.internal.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.namecheck.internal.spec.Printable;

/** Standard output and error. Whatever is printed stays text, and colour and progress appear only on a terminal. */
final class Terminal {
    enum Style {
        PLAIN(0),
        BOLD(1),
        FAINT(2),
        RED(31),
        GREEN(32),
        YELLOW(33);

        private final int code;

        Style(int code) {
            this.code = code;
        }
    }

    private static final int WIDTH = 100;

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean interactive;
    private int lines;
    private boolean showsProgress;

    Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
        this.out = out;
        this.err = err;
        this.interactive = interactive;
    }

    /** Returns one that only counts its {@link #lines}. */
    static Terminal counter() {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return new Terminal(nowhere, nowhere, false);
    }

    boolean isInteractive() {
        return interactive;
    }

    /** Returns how many lines have gone to standard output. */
    synchronized int lines() {
        return lines;
    }

    void line(String text) {
        line(Style.PLAIN, "", text);
    }

    /** Prints the first part in that style and the rest plain. */
    synchronized void line(Style style, String styled, String rest) {
        clearProgress();
        String start = Printable.text(styled);
        boolean coloured = interactive && style != Style.PLAIN;
        out.println((coloured ? "\033[" + style.code + "m" + start + "\033[0m" : start) + Printable.text(rest));
        lines += (int) (styled + rest + "\n").lines().count();
    }

    /** Prints one line, cut at the usual width. */
    void fitted(Style style, String styled, String rest) {
        String whole = Printable.line(styled + rest);
        String shown = whole.length() > WIDTH ? whole.substring(0, WIDTH - 3) + "..." : whole;
        int split = Math.min(Printable.line(styled).length(), shown.length());
        line(style, shown.substring(0, split), shown.substring(split));
    }

    /** Prints a label, and beside it a text that wraps. */
    void wrapped(Style style, String label, String text) {
        line(
                style,
                label,
                String.join("\n", wrap(label, " ".repeat(label.length()), text)).substring(label.length()));
    }

    /** Cuts a line into rows of the usual width, at spaces where it can. Takes how the first and the further rows start. */
    static List<String> wrap(String first, String further, String line) {
        List<String> rows = new ArrayList<>();
        String start = first;
        String rest = line;
        while (start.length() + rest.length() > WIDTH) {
            int room = WIDTH - start.length();
            int space = rest.lastIndexOf(' ', room);
            int end = space > room / 2 ? space : room - (Character.isLowSurrogate(rest.charAt(room)) ? 1 : 0);
            rows.add(start + rest.substring(0, end));
            rest = rest.substring(end == space ? end + 1 : end);
            start = further;
        }
        rows.add(start + rest);
        return rows;
    }

    /** Prints prose wrapped at the usual width, with that indentation. */
    void paragraph(int indent, String text) {
        String margin = " ".repeat(indent);
        text.lines().forEach(each -> wrap(margin, margin, each).forEach(this::line));
    }

    /** Prints the last lines of a target's log, if it has any. */
    void log(int indent, String stderr) {
        List<String> lines = stderr.stripTrailing().lines().toList();
        if (!lines.isEmpty()) {
            line(" ".repeat(indent) + "The end of its stderr:");
            lines.subList(Math.max(0, lines.size() - 15), lines.size())
                    .forEach(text -> line(" ".repeat(indent) + "  | " + Printable.line(text, 300)));
        }
    }

    /** Shows what is being done, until the next line is printed. */
    synchronized void progress(String text) {
        if (interactive) {
            out.print("\r\033[K" + Printable.line(text, 76));
            out.flush();
            showsProgress = true;
        }
    }

    void error(String text) {
        aside("namecheck: " + text);
    }

    /** Prints on standard error, where it stays out of the way of the results. */
    synchronized void aside(String text) {
        clearProgress();
        err.println(Printable.text(text));
    }

    /** Returns a count with its noun, as in {@code 1 case} and {@code 1,200 cases}. */
    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    synchronized void clearProgress() {
        if (showsProgress) {
            out.print("\r\033[K");
            out.flush();
            showsProgress = false;
        }
    }
}
