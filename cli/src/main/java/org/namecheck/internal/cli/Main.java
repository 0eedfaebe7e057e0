package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Hello;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** The {@code namecheck} command. */
@Command(
        name = "namecheck",
        description =
                "Checks the machinery that an interpreter uses for names, and shows the shortest case that fails.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 100,
        footer = {
            "%nExamples:",
            "  namecheck check                                  check the reference, and write every report",
            "  namecheck check --target cruby --only 'table.*'  check the st_table of the installed Ruby",
            "  namecheck init python mine                       write an adapter to start from",
            "  namecheck check --exec 'python3 mine/adapter.py' check your own implementation",
            "%nExit codes: 0 all is well, 1 a violation or regression, 2 wrong usage or input, 3 no verdict."
        },
        subcommands = {
            CheckCommand.class,
            ReplayCommand.class,
            ReproCommand.class,
            SmokeCommand.class,
            InitCommand.class,
            RulesCommand.class,
            ExplainCommand.class,
            TargetsCommand.class,
            ReportCommand.class,
            DiffCommand.class,
            FaultsCommand.class,
            ServeCommand.class,
            CompletionCommand.class
        })
public final class Main {
    Main() {}

    public static void main(String[] arguments) {
        String command = arguments.length > 0 ? arguments[0] : "";
        PrintWriter err = utf8(FileDescriptor.err);
        int exit = Exit.NO_VERDICT;
        try {
            Launcher.follow();
            if (command.equals("check")) {
                CheckCommand.loadRules();
            }
            exit = run(utf8(FileDescriptor.out), err, arguments);
        } catch (OutOfMemoryError e) {
            // These run nothing, so it is their input that is too large.
            exit = List.of("report", "diff", "repro").contains(command) ? Exit.USAGE : Exit.NO_VERDICT;
            err.println("namecheck: out of memory; give Java more, as in NAMECHECK_JAVA_OPTS=-Xmx4g");
        } catch (RuntimeException | Error e) {
            failed(e, err);
        } finally {
            // Left to the JVM, whatever is thrown would exit with 1, which means a violation.
            System.exit(Launcher.status(exit));
        }
    }

    /** Runs one command and returns its exit code. */
    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        return new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Duration.class, Durations::parse)
                .setParameterExceptionHandler((e, ignored) -> wrongUsage(e))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err))
                .setExitCodeExceptionMapper(e -> Exit.NO_VERDICT)
                .execute(arguments);
    }

    private static int wrongUsage(ParameterException e) {
        PrintWriter err = e.getCommandLine().getErr();
        err.println("namecheck: " + Printable.text(String.valueOf(e.getMessage())));
        CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
        err.println("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return Exit.USAGE;
    }

    private static int failed(Throwable e, PrintWriter err) {
        if (e instanceof BadInput || e instanceof Unavailable) {
            err.println("namecheck: " + Printable.text(String.valueOf(e.getMessage())));
        } else {
            err.println("namecheck: this is a bug in Namecheck, not a verdict on the target:");
            e.printStackTrace(err);
        }
        return e instanceof BadInput ? Exit.USAGE : Exit.NO_VERDICT;
    }

    /** Transcripts on the terminal are UTF-8 like those in files, whatever the locale. */
    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), true);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"namecheck " + Results.VERSION + ", protocol " + Hello.PROTOCOL};
        }
    }
}
