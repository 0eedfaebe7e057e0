package org.namecheck.internal.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.HeapLimit;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.TextFile;

/** {@code results.json}. Fields that it does not know are ignored, so a format can grow without a new number. */
public final class ResultsFile {
    public static final String NAME = "results.json";

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(Json.MAX_DEPTH)
                            .maxStringLength(TextFile.MAX_BYTES)
                            .build())
                    .build())
            .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
            .defaultPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                    .withArrayIndenter(new DefaultIndenter("  ", "\n")))
            .enable(SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(
                    DeserializationFeature.READ_ENUMS_USING_TO_STRING,
                    DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .withConfigOverride(
                    List.class, list -> list.setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL)))
            .build();

    /** What is read first, since the rest of a newer file may have any shape. */
    private record Header(
            @Nullable Integer format,
            @Nullable Object seed,
            @Nullable Object complete) {}

    private ResultsFile() {}

    /** Reads that file, or the {@code results.json} in that directory. Any mistake is a {@link BadInput}. */
    public static Results read(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve(NAME) : path;
        return HeapLimit.within(file.toString(), () -> read(file.toString(), TextFile.read(file)));
    }

    /** Returns whether the file has the fields that Namecheck's results have in any format. */
    public static boolean isOne(Path file) {
        try {
            Header header = JSON.readValue(TextFile.read(file), Header.class);
            return header != null && header.format() != null && header.seed() != null;
        } catch (JsonProcessingException e) {
            return false;
        }
    }

    static Results read(String file, String text) {
        try {
            Header header = JSON.readValue(new HeapLimit(file, text), Header.class);
            if (header == null || header.format() == null || header.format() < 1) {
                throw new BadInput(file + ": not Namecheck's results, which have a \"format\" of 1 or more");
            }
            if (header.format() > Results.FORMAT) {
                throw new BadInput(file + ": format " + header.format()
                        + " was written by a newer Namecheck; this one reads format " + Results.FORMAT);
            }
            if (header.seed() == null) {
                throw new BadInput(file + ": \"seed\" is missing");
            }
            Results read = JSON.readValue(new HeapLimit(file, text), Results.class);
            boolean complete = header.complete() == null || read.complete();
            return new Results(
                    Results.FORMAT,
                    read.namecheck(),
                    read.seed(),
                    complete,
                    read.scope(),
                    read.targets(),
                    read.catalog());
        } catch (JsonProcessingException e) {
            if (e.getCause() instanceof BadInput refusal) {
                throw refusal;
            }
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            throw new BadInput(file, line, Printable.line(cause(e), 300));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces the file in one step. */
    public static void write(Results results, Path file) {
        TextFile.replace(file, text(results));
    }

    static String text(Results results) {
        try {
            // As bytes, half a surrogate pair is escaped. In a string it would be stored as a question mark.
            return new String(JSON.writeValueAsBytes(results), UTF_8) + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Jackson's own messages speak of Java classes and of settings that a user cannot reach. */
    private static String cause(JsonProcessingException e) {
        if (!(e instanceof JsonMappingException mapping) || e.getCause() instanceof JsonProcessingException) {
            return "not JSON: "
                    + e.getOriginalMessage()
                            .replaceAll(", from `[^`]*`|\\s*\\((start marker|for root).*|: (enable|maybe) .*", "");
        }
        String path = mapping.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(joining())
                .replaceFirst("^\\.", "");
        if (e instanceof InvalidFormatException wrong && wrong.getTargetType().isEnum()) {
            return path + " is " + Json.text(String.valueOf(wrong.getValue())) + ", and must be one of "
                    + Arrays.toString(wrong.getTargetType().getEnumConstants());
        }
        if (e instanceof MismatchedInputException || e.getCause() == null) {
            return path.isEmpty() ? "expected one JSON object, as in results.json" : path + " has the wrong type";
        }
        return (path.isEmpty() ? "" : path + ": ") + e.getCause().getMessage();
    }
}
