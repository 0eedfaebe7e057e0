package org.namecheck.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailurePatternTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | get; after put*2                       | get; after put*2; against t.a
            true  | get; after put*2                       | walk get; after copy put*2; with odd
            false | get; after put*2                       | walk; after copy put*2
            false | get; after put*2; against t.a          | get; after copy put*2; ending copy; against t.b
            false | get; after put*2                       | get; after put*100
            false | get; after put; with odd               | get; after put; with key:wide odd; against t.a
            false | get; after put; with key:wide odd      | get; after copy put
            true  | get; after copy put; ending put        | get; after put*2; ending put
            false | get; after copy get put; ending query  | get; after get put*2; ending query
            false | get; after get put; ending query put   | get; after drop get put; ending query drop
            """)
    void aKnownPatternCoversOnlyWhatNeedsNothingOfItsOwn(boolean covers, String known, String other) {
        assertThat(pattern(known).covers(pattern(other))).isEqualTo(covers);
    }

    private static FailurePattern pattern(String text) {
        return FailurePattern.parse("wrong reply at " + text);
    }
}
