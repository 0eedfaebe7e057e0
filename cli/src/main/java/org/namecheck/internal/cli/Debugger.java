package org.namecheck.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Launch;

/** What {@code replay --under} hands an adapter to. The adapter reads the requests from a file, so no time-out runs. */
enum Debugger {
    GDB,
    VALGRIND,
    /** Any Java debugger, for which the adapter's JVM waits. */
    JAVA;

    private static final String AGENT = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=localhost:";

    /** Runs the cases on this terminal, and returns whether the tool exited with 0. */
    boolean run(Launch launch, List<Case> cases) {
        try {
            Path requests = Files.createTempFile("namecheck", ".jsonl");
            try {
                Files.write(
                        requests,
                        Stream.concat(
                                        Stream.of(List.of("hello", Hello.PROTOCOL)),
                                        cases.stream().flatMap(one -> one.requests().stream()))
                                .map(Json::text)
                                .toList());
                return new ProcessBuilder(command(launch, requests))
                                .inheritIO()
                                .start()
                                .waitFor()
                        == 0;
            } finally {
                Files.delete(requests);
            }
        } catch (IOException e) {
            throw new Unavailable("cannot run the adapter under " + this + ": " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private List<String> command(Launch launch, Path requests) {
        Workshop workshop = new Workshop(System.getenv());
        Launch waiting = this == JAVA
                ? launch.with(
                        "JAVA_TOOL_OPTIONS",
                        AGENT + workshop.variable("JDWP_PORT").orElse("5005"))
                : launch;
        // The shell gives way to the adapter, since gdb stays with one process.
        String script = "exec " + waiting.script() + " <" + Printable.command(List.of(requests.toString()));
        Stream<String> tool = switch (this) {
            case GDB -> Stream.of(program(workshop), "-q", "-ex", "run", "-ex", "backtrace", "--args");
            case VALGRIND ->
                Stream.of(program(workshop), "-q", "--trace-children=yes", "--leak-check=full", "--error-exitcode=1");
            case JAVA -> Stream.empty();
        };
        return Stream.concat(tool, Launch.shell(script).command().stream()).toList();
    }

    private String program(Workshop workshop) {
        return workshop.program(name(), toString(), "Install it").toString();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
