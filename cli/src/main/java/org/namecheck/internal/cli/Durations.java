package org.namecheck.internal.cli;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Lengths of time as people type them: {@code 500ms}, {@code 10s}, {@code 1.5m}, {@code 2h}. */
final class Durations {
    private static final Pattern FORM = Pattern.compile("(\\d{1,7}(?:\\.\\d+)?)\\s*(ms|s|m|h)");
    private static final Map<String, Integer> MILLIS = Map.of("ms", 1, "s", 1000, "m", 60_000, "h", 3_600_000);

    private Durations() {}

    static Duration parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        long millis = form.matches()
                ? Math.round(Double.parseDouble(form.group(1)) * requireNonNull(MILLIS.get(form.group(2))))
                : 0;
        if (millis == 0) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not a time such as 500ms, 10s, 5m or 1h");
        }
        return Duration.ofMillis(millis);
    }
}
