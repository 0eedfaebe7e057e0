package org.namecheck.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExperienceTest {
    private final Experience experience = new Experience();

    @Test
    void theRunningProcessIsBelievedAfterFiveNewOnesHaveAgreed() {
        agree(4);
        assertThat(experience.isSteady()).isFalse();
        agree(1);
        assertThat(experience.isSteady()).isTrue();
    }

    @Test
    void oneNewProcessThatDisagreesIsNotOutvoted() {
        experience.noteNewProcess(false);
        agree(20);
        assertThat(experience.isSteady()).isFalse();
    }

    private void agree(int times) {
        IntStream.range(0, times).forEach(time -> experience.noteNewProcess(true));
    }
}
