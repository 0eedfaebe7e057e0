package org.namecheck.internal.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.TextFile;

/** {@code results.json}. */
public final class ResultsFile {
    public static final String NAME = "results.json";

    private static final JsonMapper JSON = JsonMapper.builder()
            .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
            .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .withConfigOverride(List.class, list -> list.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    private ResultsFile() {}

    public static Results read(Path file) {
        try {
            ObjectNode tree = (ObjectNode) JSON.readTree(TextFile.read(file));
            tree.putIfAbsent("complete", tree.booleanNode(true));
            return JSON.treeToValue(tree, Results.class);
        } catch (JsonProcessingException e) {
            throw new BadInput(file + ": " + e.getOriginalMessage());
        }
    }

    public static void write(Results results, Path file) {
        try {
            TextFile.replace(file, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(results) + "\n");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
