package org.namecheck.internal.rules;

import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Diagram;
import org.namecheck.internal.spec.Reply;

/**
 * Why a reply is wrong.
 *
 * @param explanation plain text of any number of lines; empty if the right reply says it all
 * @param outcome of a race, the replies that are wrong together, to be shown in place of the one reply
 */
public record Objection(
        String explanation,
        @Nullable Diagram diagram,
        @Nullable Reply outcome) {
    public Objection(String explanation, @Nullable Diagram diagram) {
        this(explanation, diagram, null);
    }

    /** Returns this with one more line. */
    public Objection adding(String line) {
        return new Objection((explanation + "\n" + line).strip(), diagram, outcome);
    }

    public static Objection of(String explanation) {
        return new Objection(explanation, null);
    }
}
