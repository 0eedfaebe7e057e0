package org.namecheck.internal.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.spec.Printable;

/** Phrases that several formats share. */
final class Wording {
    private Wording() {}

    static String number(long number) {
        return number < 1000 ? Long.toString(number) : String.format(Locale.ROOT, "%,d", number);
    }

    static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    static String of(Conclusion conclusion) {
        return conclusion.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Returns the suite's name, with the version that made the results if they tell it. */
    static String suite(Results results) {
        return ("Namecheck " + results.namecheck()).strip();
    }

    /** Returns the options that decided which cases ran, the seed first. */
    static List<String> options(Results results) {
        List<String> words = results.scope().options(results.seed());
        List<String> options = new ArrayList<>();
        for (int i = 0; i < words.size(); i += 2) {
            options.add(Printable.command(words.subList(i, Math.min(i + 2, words.size()))));
        }
        return options;
    }
}
