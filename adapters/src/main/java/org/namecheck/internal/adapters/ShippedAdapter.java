package org.namecheck.internal.adapters;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.namecheck.internal.spec.wire.Launch;

/**
 * An adapter that {@code --target NAME} can start.
 *
 * @param description a few words for {@code namecheck targets}
 * @param prepare finds the runtime and builds what is needed, or throws {@link Unavailable} saying what to install
 */
public record ShippedAdapter(String name, String description, Function<Workshop, Launch> prepare) {
    public static List<ShippedAdapter> all() {
        return Stream.of(
                        CAdapters.all(),
                        RubyAdapters.all(),
                        ModuleAdapters.all(),
                        LispAdapters.all(),
                        JavaAdapters.all())
                .flatMap(List::stream)
                .toList();
    }

    public static Optional<ShippedAdapter> find(String name) {
        return all().stream().filter(adapter -> adapter.name.equals(name)).findFirst();
    }
}
