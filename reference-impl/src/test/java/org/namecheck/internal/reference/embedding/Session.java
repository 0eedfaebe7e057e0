package org.namecheck.internal.reference.embedding;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.reference.embedding.runtime.Dialect;

/** A reference that keeps its warnings for a test to read. */
final class Session extends ReferenceEmbedding {
    final List<String> warnings = new ArrayList<>();

    Session(Dialect dialect) {
        super(dialect);
    }

    static Session started(Dialect dialect) {
        Session session = new Session(dialect);
        session.init();
        return session;
    }

    /** Returns the value as inspected, or else the error's class. */
    String result(String source) {
        Outcome outcome = evalString(source);
        return requireNonNull(outcome.raised() == null ? outcome.value() : outcome.raised());
    }

    @Override
    protected void warn(String message) {
        warnings.add(message);
    }
}
