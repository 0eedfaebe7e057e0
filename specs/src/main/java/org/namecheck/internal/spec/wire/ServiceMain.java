package org.namecheck.internal.spec.wire;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.ServiceLoader;
import org.namecheck.api.Implementation;
import org.namecheck.internal.spec.Unavailable;

/** The child JVM of {@code --classpath}: finds the user's {@link Implementation} and serves it. */
public final class ServiceMain {
    private ServiceMain() {}

    public static void main(String[] arguments) {
        Server.serveAndExit(ServiceMain::find);
    }

    private static Implementation find() {
        List<ServiceLoader.Provider<Implementation>> found =
                ServiceLoader.load(Implementation.class).stream().toList();
        if (found.size() != 1) {
            throw new Unavailable("the class path must name one class in META-INF/services/%s, and names %s"
                    .formatted(
                            Implementation.class.getName(),
                            found.isEmpty()
                                    ? "none"
                                    : found.stream()
                                            .map(p -> p.type().getName())
                                            .collect(joining(" and "))));
        }
        return found.get(0).get();
    }
}
