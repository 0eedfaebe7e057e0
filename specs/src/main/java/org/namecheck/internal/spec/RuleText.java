package org.namecheck.internal.spec;

import org.namecheck.api.Profile;

/**
 * One section of a spec. The prose fields are inline Markdown.
 *
 * @param id {@code component.topic.claim}; it never changes
 * @param hint what to look at if the rule fails
 * @param example a transcript
 */
public record RuleText(
        String id, Profile profile, String statement, String reason, String source, String hint, String example) {
    public String component() {
        return id.substring(0, id.indexOf('.'));
    }
}
