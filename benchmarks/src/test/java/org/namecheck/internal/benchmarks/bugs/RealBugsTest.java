package org.namecheck.internal.benchmarks.bugs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.table.TableOperation;

/** The benchmark's data files. Nothing is fetched. */
class RealBugsTest {
    private static final List<RealBug> BUGS = RealBug.all();

    @Test
    void eachBugHasAReportAndTwoReleases() {
        assertThat(BUGS).extracting(RealBug::name).doesNotHaveDuplicates();
        assertThat(BUGS).hasSizeGreaterThanOrEqualTo(30).allSatisfy(bug -> {
            assertThat(bug.name()).matches("[a-z][a-z0-9]*(-[a-z0-9]+)+");
            assertThat(List.of(bug.bug(), bug.subject())).noneMatch(String::isBlank);
            assertThat(bug.report()).startsWith("https://");
            assertThat(bug.buggy()).isNotEmpty().first().isNotIn(bug.fixed());
            assertThat(bug.fixed().isEmpty() && bug.glue() == null).isFalse();
            assertThat(Stream.concat(bug.buggy().stream(), bug.fixed().stream()))
                    .allMatch(release -> release.matches("(\\w+[=@]|([\\w.-]+:){2})[\\w.-]+"));
        });
    }

    @Test
    void theCallsAreThoseThatBugsNameAndUseTheProtocolsWords() {
        assertThat(BUGS.stream().map(RealBug::calls).filter(name -> name != null && !name.matches(ParsedNames.CALLS)))
                .hasSameElementsAs(LibraryCalls.all().keySet());
        assertThat(LibraryCalls.all().values()).allSatisfy(calls -> {
            assertThat(calls.operations().keySet())
                    .allMatch(name -> TableOperation.COMPONENT
                            .operation(name.split(":", -1)[0])
                            .isPresent());
            assertThat(TableOperation.COMPONENT.flags())
                    .map(Flag::wireName)
                    .containsAll(calls.flags().keySet());
        });
    }

    @Test
    void thePageHasARowForEachBug() {
        String page = TextFile.read(Path.of(System.getProperty("namecheck.root"), "docs/real-bugs.md"));
        assertThat(BUGS).allSatisfy(bug -> assertThat(page).contains("| [" + bug.name() + "](" + bug.report() + ") |"));
    }
}
