package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import picocli.CommandLine;

/**
 * What a release has promised stays: each line of the lists in {@code released} must still be true. What is new must be
 * added to them, so that nothing becomes a promise by accident.
 */
class ReleasedTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "pom.xml",
                "examples/java-table/pom.xml",
                "docs/java.md",
                "docs/namecheck.yml",
                "README.md",
                "CHANGELOG.md"
            })
    void theVersionIsTheSameEverywhere(String file) {
        assertThat(Cli.ROOT.resolve(file))
                .content()
                .containsPattern("(<version>|namecheck-|## )" + Pattern.quote(Results.VERSION));
    }

    @Test
    void ruleIds() throws IOException {
        matches("rules.txt", Specs.rules().stream().map(rule -> rule.id() + " " + rule.profile()));
    }

    @Test
    void faultNames() throws IOException {
        matches("faults.txt", Faults.ALL.stream().map(Fault::name));
    }

    @Test
    void operations() throws IOException {
        matches(
                "operations.txt",
                Components.ALL.stream()
                        .flatMap(type -> type.operations().stream()
                                .map(operation -> type + " " + operation.wireName() + "/"
                                        + operation.parameters().size())));
    }

    @Test
    void everyOperationIsInTheFrozenTranscriptsWhichOpenWhole() {
        Path file = Cli.ROOT.resolve("properties/src/test/resources/frozen/transcripts-1.txt");
        List<Transcript> cases = TranscriptReader.read(file);

        assertThat(cases.stream()
                        .flatMap(one -> one.steps().stream())
                        .map(step -> step.call().operation()))
                .containsAll(Components.ALL.stream()
                        .flatMap(type -> type.operations().stream())
                        .toList())
                .hasSize((int) TextFile.read(file)
                        .lines()
                        .filter(line -> line.matches("(?!begin |end$)[a-z].*"))
                        .count());
    }

    @Test
    void commandLine() throws IOException {
        Stream<String> flags = new CommandLine(new Main())
                .getSubcommands().entrySet().stream()
                        .flatMap(command -> command.getValue().getCommandSpec().optionsMap().keySet().stream()
                                .map(flag -> command.getKey() + " " + flag));
        Stream<String> targets = ShippedAdapter.all().stream().map(adapter -> "--target " + adapter.name());
        matches("command-line.txt", Stream.concat(flags, targets));
    }

    @Test
    void javaApi() throws IOException {
        Stream<Class<?>> types = new ClassFileImporter()
                .importPackages("org.namecheck.api", "org.namecheck.contracts", "org.namecheck.junit").stream()
                        .map(JavaClass::reflect);
        matches(
                "api.txt",
                types.filter(type -> Modifier.isPublic(type.getModifiers())).flatMap(ReleasedTest::signatures));
    }

    private static Stream<String> signatures(Class<?> type) {
        Stream<String> members = Stream.<Executable[]>of(type.getDeclaredMethods(), type.getDeclaredConstructors())
                .flatMap(Stream::of)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(Executable::toGenericString);
        return Stream.of(
                        Stream.of(type.getName()),
                        members,
                        Stream.of(type.getFields()).map(Object::toString))
                .flatMap(lines -> lines)
                .map(line -> line.replaceAll("\\b(java\\.(lang|util(\\.function)?)|org\\.namecheck)\\.", ""));
    }

    private static void matches(String list, Stream<String> lines) throws IOException {
        List<String> now = lines.sorted().toList();
        Path current = Cli.ROOT.resolve("cli/target/released").resolve(list);
        TextFile.replace(current, String.join("\n", now) + "\n");
        List<String> released = Files.readAllLines(
                Cli.ROOT.resolve("cli/src/test/resources/released").resolve(list));
        assertThat(now).as("what was released").containsAll(released);
        assertThat(released)
                .as("%s, with what is new added from %s", list, current)
                .containsAll(now);
    }
}
