package org.namecheck.internal.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.adapters.Starter;
import org.namecheck.internal.reports.Commands;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code namecheck init}. */
@Command(name = "init", description = "Write a working adapter, to start your own from.")
final class InitCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "LANGUAGE",
            description =
                    "python, c or java, around a small table; cpp or javascript, around any class like the standard map;"
                            + " or scheme, around its R7RS libraries.")
    private String language = "";

    @Parameters(index = "1", paramLabel = "DIR", description = "Where to write it. No file is overwritten.")
    private Path folder = Path.of("");

    @Override
    int run(Terminal terminal) {
        Starter starter = Stream.of(Starter.values())
                .filter(known -> known.toString().equalsIgnoreCase(language))
                .findFirst()
                .orElseThrow(
                        () -> new BadInput(
                                "no starter for " + Json.text(language)
                                        + "; there are python, c, cpp, javascript, java and scheme, and docs/adapters.md shows how to do without"));
        starter.writeTo(folder).forEach(file -> terminal.line("wrote " + file));
        terminal.line("");
        terminal.line(folder.resolve("README.md") + " says what to change. To try it as it is:");
        starter.build(folder).forEach(build -> terminal.line("  " + Printable.command(build)));
        for (String command : List.of("smoke", "check")) {
            terminal.line(
                    "  " + Commands.of(List.of(), Stream.concat(Stream.of(command), starter.target(folder).stream())));
        }
        return Exit.OK;
    }
}
