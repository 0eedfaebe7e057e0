package org.namecheck.internal.spec;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guesses what a misspelt name was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns {@code ; did you mean NAME?} if one of the known names is close, or else the empty string. */
    public static String suggestion(String typed, Stream<String> known) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return known.filter(name -> Math.abs(name.length() - lower.length()) <= 3)
                .min(Comparator.comparingInt(name -> distance(lower, name)))
                .filter(name -> distance(lower, name) <= Math.min(3, (name.length() + 1) / 2))
                .map(name -> "; did you mean " + name + "?")
                .orElse("");
    }

    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
