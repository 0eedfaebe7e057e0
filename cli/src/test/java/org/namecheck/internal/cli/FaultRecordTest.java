package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;

class FaultRecordTest {
    private static final Fault FAULT =
            Faults.aimedAt("table.insert.overwrites-value").get(0);

    @TempDir
    Path folder;

    @Test
    void aRecordComparesAsEqualWithTheRunThatMadeIt() throws IOException {
        Path file = folder.resolve("record.txt");
        faults("--record", file).exits(0);

        assertThat(Files.readString(file)).matches(FAULT.name() + " \\d+ \\d+\n");
        assertThat(faults("--compare", file).exits(0).out())
                .contains("(was 2 of 2 seeds", "1.00 times as many")
                .doesNotContain("less often");
    }

    @Test
    void missesAndOtherRulesAreReadBack() throws IOException {
        String line = FAULT.name() + " 40 - 95@table.model.core 7";
        Catches read = Catches.read(Files.write(folder.resolve("record.txt"), List.of(line)))
                .get(FAULT.name());

        assertThat(read).hasToString(line);
        assertThat(read.summary()).isEqualTo("3 of 4 seeds, after 40 operations; on some only by table.model.core");
    }

    @Test
    void anotherRuleIsNamedWhereTheOwnRuleMisses() {
        Fault misfiled = new Fault(FAULT.name(), "symbols.model.core", "", FAULT.start());

        assertThat(Catches.measure(misfiled, 1).toString()).matches(FAULT.name() + " \\d+@table\\.model\\..+");
    }

    @Test
    void aBadLineIsNamed() throws IOException {
        Path file = Files.write(folder.resolve("record.txt"), List.of("a 1", "b soon"));

        assertThat(faults("--compare", file).exits(2).err()).contains("record.txt:2: expected a number");
    }

    private static Cli faults(String option, Path file) {
        return Cli.run("faults", "--only", FAULT.name(), "--seeds", "2", option, file.toString());
    }
}
