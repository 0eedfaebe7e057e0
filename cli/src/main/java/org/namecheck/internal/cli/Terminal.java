package org.namecheck.internal.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.namecheck.internal.spec.Printable;
import picocli.CommandLine;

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
    private final boolean interactive = CommandLine.Help.Ansi.AUTO.enabled();
    private boolean showsProgress;

    Terminal(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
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
    }

    /** Prints prose wrapped at the usual width, with that indentation. */
    void paragraph(int indent, String text) {
        line(text.replaceAll("(.{1," + (WIDTH - indent) + "})(?: +|$)", "$1\n")
                .indent(indent)
                .stripTrailing());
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

    private void clearProgress() {
        if (showsProgress) {
            out.print("\r\033[K");
            out.flush();
            showsProgress = false;
        }
    }
}
