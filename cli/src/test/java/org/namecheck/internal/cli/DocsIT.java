package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands that the docs show, page by page, each page in its own copy of the repository.
 *
 * <p>A fence marked {@code sh} must exit with 0, or as its {@code exit=N} says. One marked {@code sh ci} holds commands
 * that start Maven, which cannot run inside this test: each must be a line of {@code .ci/run}. One marked {@code sh
 * needs="..."} names what CI lacks. One with {@code java=VERSION} shows a bug of that JDK, and runs on no other. A
 * fence marked {@code output} must be part of what the fence before it printed.
 */
@Execution(ExecutionMode.CONCURRENT)
class DocsIT {
    private static final Pattern MARK = Pattern.compile("sh(?: exit=(\\d+)| (ci)| (needs)=\".+\")?(?: java=(\\S+))?");
    private static final Pattern TARGET = Pattern.compile("--target (?!st\\b)([\\w-]+)");
    private static final Pattern PROGRAM = Pattern.compile("\\b(python3|cc|ruby|mruby|guile|sbcl|ecl|clisp) [-\\w]");
    private static final String JAR = "cli/target/namecheck.jar";

    @TempDir
    Path copy;

    static Stream<String> pages() throws IOException {
        return tracked().stream()
                .map(Path::toString)
                .filter(name -> name.endsWith(".md") && !name.contains("/sources/"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhereAndCommandsRun(String page) throws IOException {
        List<FencedCodeBlock> fences = new ArrayList<>();
        List<String> links = new ArrayList<>();
        Parser.builder().build().parse(Files.readString(Cli.ROOT.resolve(page))).accept(new AbstractVisitor() {
            @Override
            public void visit(FencedCodeBlock fence) {
                fences.add(fence);
            }

            @Override
            public void visit(Link link) {
                links.add(link.getDestination());
            }

            @Override
            public void visit(Image image) {
                links.add(image.getDestination());
            }
        });
        assertThat(links)
                .filteredOn(link -> !link.matches("https?:.*|#.*"))
                .allSatisfy(link -> assertThat(Cli.ROOT.resolve(page).resolveSibling(link.replaceFirst("#.*", "")))
                        .exists());
        assertThat(fences)
                .filteredOn(fence -> !fence.getInfo().startsWith("sh"))
                .as("fences that hold a command and are not marked sh")
                .noneMatch(fence -> fence.getLiteral().matches("(?s)(\\$ )?(\\./namecheck|mvn) .*"));
        Optional<String> printed = Optional.empty();
        for (FencedCodeBlock fence : fences) {
            if (fence.getInfo().startsWith("sh")) {
                printed = run(fence);
            } else if (fence.getInfo().equals("output")) {
                printed.ifPresent(text -> assertThat(text).contains(fence.getLiteral()));
            }
        }
    }

    /** Returns what the commands printed, if they were run. */
    private Optional<String> run(FencedCodeBlock fence) throws IOException {
        Matcher mark = MARK.matcher(fence.getInfo());
        assertThat(mark.matches()).as("the mark %s is known", fence.getInfo()).isTrue();
        String script = fence.getLiteral();
        if (mark.group(2) != null) {
            assertThat(Files.readString(Cli.ROOT.resolve(".ci/run")))
                    .contains(script.lines()
                            .map(line -> line.replaceFirst(" +#.*", ""))
                            .toList());
        } else if (mark.group(3) == null
                && (mark.group(4) == null || mark.group(4).equals(System.getProperty("java.version")))) {
            TARGET.matcher(script).results().forEach(target -> Runtimes.needTarget(target.group(1)));
            PROGRAM.matcher(script).results().forEach(program -> Runtimes.needProgram(program.group(1)));
            copyRepositoryOnce();
            return Optional.of(Shell.run(copy, script)
                    .exits(mark.group(1) == null ? 0 : Integer.parseInt(mark.group(1)))
                    .output());
        }
        return Optional.empty();
    }

    /** The files are links, so that every page shares one jar and one archive of its classes. */
    private void copyRepositoryOnce() throws IOException {
        if (!Files.exists(copy.resolve(JAR))) {
            for (Path file :
                    Stream.concat(tracked().stream(), Stream.of(Path.of(JAR))).toList()) {
                Files.createDirectories(copy.resolve(file).getParent());
                Files.createSymbolicLink(copy.resolve(file), Cli.ROOT.resolve(file));
            }
        }
    }

    /** Returns the repository's files without what builds and runs leave, whether or not git is there. */
    private static List<Path> tracked() throws IOException {
        Pattern left = Pattern.compile("(\\.[^cm]|namecheck-report/|(examples/)?([^/]+/)?target/).*");
        try (Stream<Path> files = Files.walk(Cli.ROOT)) {
            return files.filter(Files::isRegularFile)
                    .map(Cli.ROOT::relativize)
                    .filter(file -> !left.matcher(file.toString()).matches())
                    .sorted()
                    .toList();
        }
    }
}
