package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.faults.Faults;

/** {@code results.json} against the schema that is published for it. */
class ResultsSchemaTest {
    private static final Path SAMPLES = Cli.ROOT.resolve("properties/src/test/resources/frozen");

    @TempDir
    Path folder;

    @Test
    void whatIsWrittenIsValidAndEveryFieldIsDescribed() throws IOException {
        Path baseline = Files.writeString(folder.resolve("baseline"), "");
        Cli.run(
                        "check",
                        "--target",
                        "fault:table.is-member-inverted",
                        "--exec",
                        "exit 1",
                        "--target",
                        "fault:" + Faults.aimedAt("modules.model.core").get(0).name(),
                        "--only",
                        "table.is-*",
                        "--only",
                        "modules.model.core",
                        "--profile",
                        "classic",
                        "--tries",
                        200,
                        "--budget",
                        "1ms",
                        "--shard",
                        "1/1",
                        "--baseline",
                        baseline,
                        "--out",
                        folder,
                        "--format",
                        "json")
                .exits(1);
        String closed = schema().replace("\"properties\":", "\"additionalProperties\": false, \"properties\":");
        assertThat(errors(closed, Files.readString(folder.resolve("results.json"))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "results-1.json",
                "results-1-contract.json",
                "results-1-findings.json",
                "results-1-terms.json",
                "results-1-diagram.json"
            })
    void storedResultsStayValidAndRender(String sample) throws IOException {
        assertThat(errors(schema(), Files.readString(SAMPLES.resolve(sample)))).isEmpty();
        Cli.run("report", SAMPLES.resolve(sample), "--out", folder).exits(1);
        assertThat(folder.resolve("counterexamples")).isNotEmptyDirectory();
    }

    @Test
    void theSchemaRefusesAnUnknownStatus() throws IOException {
        String results = Files.readString(SAMPLES.resolve("results-1-contract.json"));
        assertThat(errors(schema(), results.replace("violated", "failed"))).hasSize(1);
    }

    @Test
    void aNewerFormatIsRefusedWhateverItsShape() throws IOException {
        Path newer = Files.writeString(folder.resolve("newer.json"), "{\"targets\": 7, \"format\": 2}");
        String refusal = newer + ": format 2 was written by a newer Namecheck; this one reads format 1";
        assertThat(Cli.run("report", newer, "--out", folder).exits(2).err()).contains(refusal);
        assertThat(Cli.run("diff", newer, newer).exits(2).err()).contains(refusal);
    }

    private static String schema() throws IOException {
        return Files.readString(Cli.ROOT.resolve("docs/results.schema.json"));
    }

    private static List<?> errors(String schema, String results) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema, InputFormat.JSON)
                .validate(results, InputFormat.JSON);
    }
}
