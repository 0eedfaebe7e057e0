package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.spec.Printable;

/** {@code badge.svg}. It is green only if every target conforms. */
record Badge(Results results, String message, String colour) {
    static final String GREEN = "#2e7d32";

    static String of(Results results) {
        return Markup.render("badge.svg", badge(results));
    }

    private static Badge badge(Results results) {
        Tally tally = Tally.of(Verdict.all(results));
        List<Claim> claims = Claim.all(results);
        String partial = results.isPartial() ? "partial run: " : "";
        String held = new Tally.Part(Mark.HOLDS, tally.held()).toString();
        if (results.conclusion() == Conclusion.FAILED) {
            return new Badge(results, partial + tally.parts().get(0) + ", " + held, "#c62828");
        } else if (results.conclusion() == Conclusion.NO_VERDICT) {
            return new Badge(results, partial + "no verdict", "#616161");
        } else if (Claim.acceptsFailures(results)) {
            long known = tally.count(Mark.KNOWN_FAILURE);
            String accepted = known == 0 ? "accepted failures" : Wording.count(known, "known failure");
            return new Badge(results, partial + held + ", " + accepted, "#946200");
        } else if (claims.stream().anyMatch(claim -> claim.scope().isEmpty())) {
            return new Badge(results, (partial.isEmpty() ? "no claim: " : partial) + tally, "#1d56c4");
        }
        Claim first = claims.get(0);
        long optOuts =
                claims.stream().mapToLong(claim -> claim.optOuts().size()).sum();
        return new Badge(
                results,
                (claims.size() > 1
                                ? claims.size() + " targets conform"
                                : Printable.line(first.subject(), 40) + " conforms: " + first.scope())
                        + (optOuts == 0 ? "" : ", " + Wording.count(optOuts, "opt-out"))
                        + (claims.stream()
                                        .allMatch(
                                                claim -> claim.target().limits().isEmpty())
                                ? ""
                                : ", within limits"),
                GREEN);
    }

    String label() {
        return Wording.suite(results).toLowerCase(Locale.ROOT);
    }

    /** Returns what the picture has no room for. */
    String description() {
        return Claim.all(results).stream()
                .flatMap(claim -> Stream.of(
                        claim.subject(), claim.allTerms(), claim.target().withinLimits()))
                .filter(part -> !part.isEmpty())
                .collect(joining(". ", "Seed " + results.seed() + ". ", "."));
    }

    /** Each text is stretched to an estimate, so it fits in whatever font the reader has. */
    int labelWidth() {
        return label().length() * 64 / 10;
    }

    int textWidth() {
        return message.length() * 61 / 10;
    }

    int border() {
        return labelWidth() + 12;
    }

    int width() {
        return border() + textWidth() + 14;
    }
}
