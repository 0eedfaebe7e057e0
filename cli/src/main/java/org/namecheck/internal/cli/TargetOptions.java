package org.namecheck.internal.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.wire.Launch;
import picocli.CommandLine.Option;

/** The options that name targets. */
final class TargetOptions {
    @Option(
            names = "--target",
            paramLabel = "NAME",
            completionCandidates = CompletionCommand.TargetNames.class,
            description = "A target that 'namecheck targets' lists. Default: reference.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--exec", paramLabel = "COMMAND", description = "A shell command that starts an adapter.")
    private List<String> commands = new ArrayList<>();

    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description = "A class path that holds a Java implementation, or the classes of --map, run in a child JVM.")
    private List<String> classPaths = new ArrayList<>();

    @Option(
            names = "--map",
            paramLabel = "CLASS",
            description = "A java.util.Map to check: its class, or an expression such as 'my.Maps.builder().build()'.")
    private List<String> maps = new ArrayList<>();

    @Option(
            names = "--heap",
            paramLabel = "SIZE",
            description =
                    "The heap of the child JVM of --classpath and --map, as in 2g. Default: " + Launch.CHILD_HEAP + ".")
    private List<String> heaps = List.of(Launch.CHILD_HEAP);

    @Option(
            names = "--lincheck",
            description = "Let Lincheck 3.7, whose jars are in --classpath, schedule the threads of a Java table.")
    private boolean[] linchecks = {};

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "How long a case may go without a reply. Default: 10s.")
    private Duration timeout = Settings.DEFAULT_TIMEOUT;

    /** Returns the targets named, or else the reference. None is started yet. */
    List<TargetChoice> choices() {
        // A command that is printed for several targets repeats these options.
        String heap = heaps.get(heaps.size() - 1);
        boolean lincheck = linchecks.length > 0;
        if (!heap.matches("[1-9]\\d{1,5}[mM]|[1-9]\\d{0,2}[gG]")) {
            throw new BadInput("--heap takes a size of 10m or more, such as 512m or 2g");
        }
        if (lincheck && classPaths.isEmpty()) {
            throw new BadInput("--lincheck needs the jars of Lincheck 3.7 in --classpath");
        }
        TargetChoice.Child child = new TargetChoice.Child(heap, lincheck, timeout);
        List<TargetChoice> choices = new ArrayList<>();
        names.stream().distinct().forEach(name -> choices.add(TargetChoice.named(name, timeout)));
        commands.forEach(command -> choices.add(TargetChoice.exec(command, timeout)));
        if (maps.isEmpty()) {
            classPaths.forEach(path -> choices.add(TargetChoice.classPath(path, child)));
        }
        maps.stream().distinct().forEach(map -> choices.add(TargetChoice.map(map, classPaths, child)));
        return choices.isEmpty() ? List.of(TargetChoice.named("reference", timeout)) : choices;
    }

    Duration timeout() {
        return timeout;
    }

    /** Returns the target of a command that takes one. */
    TargetChoice choice() {
        List<TargetChoice> choices = choices();
        if (choices.size() > 1) {
            throw new BadInput("this command takes one target, and " + choices.size() + " were given");
        }
        return choices.get(0);
    }
}
