package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.TextFile;

/** Holds {@code docs/protocol.md} to the code. */
class ProtocolPageTest {
    private final String page = TextFile.read(Cli.ROOT.resolve("docs/protocol.md"));

    @Test
    void eachComponentHasARowForEachOfItsOperationsAndNoOther() {
        for (ComponentType<?> component : Components.ALL) {
            String section = page.split("\n## " + component.name() + "\n", 2)[1].split("\n## ", 2)[0];
            String table = section.split("\\| Operation \\|", 2)[1].split("\n\n", 2)[0];
            assertThat(Pattern.compile("(?m)^\\| `(\\w+)` \\|")
                            .matcher(table)
                            .results()
                            .map(row -> row.group(1)))
                    .as(component.name())
                    .containsExactlyInAnyOrderElementsOf(component.operations().stream()
                            .map(Operation::wireName)
                            .toList());
        }
    }

    @Test
    void itsTranscriptsHoldOnTheReference(@TempDir Path scratch) throws IOException {
        List<String> examples = Pattern.compile("(?s)```transcript\n(.*?)```")
                .matcher(page)
                .results()
                .map(fence -> fence.group(1))
                .toList();
        // No reference offers map, whose examples are those of its rules.
        assertThat(examples).hasSizeGreaterThanOrEqualTo(Components.ALL.size() - 1);
        Cli.run("replay", Files.write(scratch.resolve("examples.txt"), examples))
                .exits(0);
    }
}
