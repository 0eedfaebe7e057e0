package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.suite.Rules;

/** Progress, by a clock that the test moves. */
class ProgressTest {
    private static final List<Rule> TWO = Stream.of("table.lookup.finds-inserted", "table.lookup.misses-absent")
            .map(id -> Rules.BOOK.find(id).orElseThrow())
            .toList();

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final AtomicLong clock = new AtomicLong();

    @Test
    void aTerminalHasOneBarWithTheTimeLeft() {
        try (Progress progress = halfDone(true, Duration.ZERO)) {
            pass(progress, 12);
        }
        assertThat(out.toString())
                .endsWith("\r\033[K[=========           ] 1/2, about 12 s left: second")
                .doesNotContain("\n");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aLogGetsALineEveryTenSecondsAndTheLimitIsSuggestedOnce() {
        try (Progress progress = halfDone(false, Duration.ofMinutes(10))) {
            pass(progress, 39);
        }
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString())
                .startsWith("  mine, 1/2, about 10 min left: second\n")
                .containsOnlyOnce("--limit calls=")
                .hasLineCount(4);
    }

    private Progress halfDone(boolean interactive, Duration budget) {
        Progress progress =
                new Progress(new Terminal(new PrintWriter(out), new PrintWriter(err), interactive), clock::get);
        progress.begin("mine", TWO, budget);
        progress.done(TWO.get(0).id());
        progress.doing("second", true);
        return progress;
    }

    private void pass(Progress progress, int seconds) {
        for (int i = 0; i < seconds; i++) {
            clock.addAndGet(Duration.ofSeconds(1).toNanos());
            progress.tick();
        }
    }
}
