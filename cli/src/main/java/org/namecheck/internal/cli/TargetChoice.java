package org.namecheck.internal.cli;

import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.namecheck.api.Implementation;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.adapters.map.MapImplementation;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.ScheduledRace;
import org.namecheck.internal.spec.Spelling;
import org.namecheck.internal.spec.wire.ClassPath;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.spec.wire.ServiceMain;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.ProcessTarget;
import org.namecheck.internal.target.Target;

/**
 * A target as the command line names it.
 *
 * @param arguments the option and its value, and any other options that it depends on
 * @param opener starts it, or throws {@link Unavailable}
 * @param variables gives those that chose its build, once it has been started
 */
record TargetChoice(
        List<String> arguments,
        Optional<Supplier<Launch>> launcher,
        Supplier<Target> opener,
        Supplier<List<String>> variables) {
    /** Each job may hold a long case, and so many fit a heap of 512 MB. */
    private static final int MOST_USUAL_JOBS = 4;

    static TargetChoice named(String name, Duration timeout) {
        Workshop workshop = new Workshop(System.getenv());
        return builtIn(name)
                .map(java -> new TargetChoice(
                        List.of("--target", name),
                        Optional.empty(),
                        () -> new InProcessTarget(java, timeout),
                        List::of))
                .or(() -> ShippedAdapter.find(name)
                        .map(adapter -> process(
                                        List.of("--target", name),
                                        () -> adapter.prepare().apply(workshop),
                                        timeout)
                                .preparedBy(workshop)))
                .orElseThrow(() -> unknown(name));
    }

    static TargetChoice exec(String command, Duration timeout) {
        return process(List.of("--exec", command), () -> Launch.shell(command), timeout);
    }

    static TargetChoice classPath(String path, Child child) {
        Launch launch = Launch.isolated(ClassPath.parse(path), ServiceMain.class);
        return child.running(List.of("--classpath", path), launch);
    }

    static TargetChoice map(String className, List<String> paths, Child child) {
        String path = String.join(File.pathSeparator, paths);
        Launch launch = MapImplementation.launch(
                paths.isEmpty() ? ClassPath.EMPTY : ClassPath.parse(path), className, className);
        List<String> arguments =
                paths.isEmpty() ? List.of("--map", className) : List.of("--map", className, "--classpath", path);
        return child.running(arguments, launch);
    }

    /** The options for a child JVM. */
    record Child(String heap, boolean lincheck, Duration timeout) {
        private TargetChoice running(List<String> named, Launch launch) {
            List<String> arguments = new ArrayList<>(named);
            if (!heap.equals(Launch.CHILD_HEAP)) {
                arguments.addAll(List.of("--heap", heap));
            }
            if (!lincheck) {
                return process(arguments, () -> launch.withHeap(heap), timeout);
            }
            arguments.add("--lincheck");
            return process(arguments, () -> launch.withHeap(heap).onLincheck(), timeout.plus(ScheduledRace.LONGEST));
        }
    }

    static TargetChoice process(List<String> arguments, Supplier<Launch> launcher, Duration timeout) {
        return new TargetChoice(
                arguments, Optional.of(launcher), () -> new ProcessTarget(launcher.get(), timeout), List::of);
    }

    TargetChoice preparedBy(Workshop workshop) {
        return new TargetChoice(arguments, launcher, opener, workshop::variables);
    }

    /** Returns the reference or planted fault of that name. */
    static Optional<Implementation> builtIn(String name) {
        if (name.startsWith(Fault.PREFIX)) {
            return Faults.find(name.substring(Fault.PREFIX.length())).map(Fault::implementation);
        }
        return Stream.of(References.CLASSIC, References.MODERN)
                .filter(reference -> reference.name().equals(name))
                .findFirst();
    }

    static BadInput unknown(String name) {
        Stream<String> known = Stream.of(
                        Stream.of(References.CLASSIC.name(), References.MODERN.name()),
                        ShippedAdapter.all().stream().map(ShippedAdapter::name),
                        Faults.ALL.stream().map(fault -> Fault.PREFIX + fault.name()))
                .flatMap(names -> names);
        String suggestion = Spelling.suggestion(name, known);
        return new BadInput(
                "no target " + Json.text(name) + (suggestion.isEmpty() ? "; see 'namecheck targets'" : suggestion));
    }

    /** Only our own adapters are known to run beside themselves. Another may write to a fixed file. */
    int usualJobs() {
        return isShipped() ? Math.min(Runtime.getRuntime().availableProcessors(), MOST_USUAL_JOBS) : 1;
    }

    /** Returns how to start it, unless it runs in this JVM. */
    Optional<Launch> launch() {
        return launcher.map(Supplier::get);
    }

    /** Returns how to start it as an adapter, which one that runs in this JVM becomes when it is served. */
    Launch served() {
        return launch().orElseGet(() -> Launch.java("", Main.class.getName(), "serve", value()));
    }

    Target open() {
        return opener.get();
    }

    /** Returns the name for results and baselines: the one typed, or else the one that the adapter gives. */
    String nameOf(Target target) {
        return isShipped() ? value() : target.hello().name();
    }

    String value() {
        return arguments.get(1);
    }

    boolean isChildJvm() {
        return List.of("--map", "--classpath").contains(arguments.get(0));
    }

    private boolean isShipped() {
        return arguments.get(0).equals("--target");
    }
}
