package org.namecheck.internal.cli;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** What every subcommand has: a terminal to print on, and an exit code. */
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    /** Runs the command and returns one of the {@link Exit} codes. */
    abstract int run(Terminal terminal);

    @Override
    public final Integer call() {
        CommandLine command = requireNonNull(spec).commandLine();
        return run(new Terminal(command.getOut(), command.getErr(), CommandLine.Help.Ansi.AUTO.enabled()));
    }
}
