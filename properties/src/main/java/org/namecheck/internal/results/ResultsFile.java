package org.namecheck.internal.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.namecheck.internal.spec.TextFile;

/** {@code results.json}. */
public final class ResultsFile {
    private static final JsonMapper JSON = JsonMapper.builder()
            .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
            .build();

    private ResultsFile() {}

    public static void write(Results results, Path file) {
        try {
            TextFile.replace(file, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(results) + "\n");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
