package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HeartbeatTest {
    @Test
    @Timeout(30)
    void aLongRuleIsNamedAgainAndAgainAndTheLimitIsSuggestedOnce() throws InterruptedException {
        StringWriter log = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(log, true));
        try (Heartbeat heartbeat = new Heartbeat(terminal, Duration.ofMillis(5))) {
            heartbeat.doing("[1/2] table.width.any-size", true);
            while (log.toString().lines().count() < 5) {
                Thread.sleep(5);
            }
        }
        assertThat(log.toString()).startsWith("  [1/2] table.width.any-size").containsOnlyOnce("--limit calls=");
    }
}
