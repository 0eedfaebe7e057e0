package org.namecheck.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.namecheck.internal.spec.MapBridge;

/**
 * Something to be checked: a name, and the components that it offers.
 *
 * <p>To run it with {@code namecheck check --classpath}, give the class a public constructor without parameters and
 * name it in {@code META-INF/services/org.namecheck.api.Implementation}.
 */
public interface Implementation {
    /** Returns the name that reports and baselines use. */
    String name();

    /** Returns the version that reports show, or the empty string. */
    default String version() {
        return "";
    }

    /**
     * Returns a factory for each component offered, such as {@code List.of(MyTables::new)}. A factory is called once
     * for each case and must give fresh state. Only symbols may outlast a case. This method is called again when a rule
     * wants them gone, so a table that is made here, and not kept in a static field, is checked better.
     */
    List<Supplier<? extends Component>> components();

    /**
     * Returns maps as a {@code table}, named after their class: {@code Implementation.ofMap(MyMap::new)}. It offers
     * whatever the maps turn out to support.
     *
     * @param maps gives a new, empty map on each call
     */
    static Implementation ofMap(Supplier<? extends Map<?, ?>> maps) {
        return MapBridge.find().of(maps, Optional.empty());
    }

    /**
     * As {@link #ofMap(Supplier)}, for maps whose copies share their storage, as the builders of a persistent map do.
     *
     * @param copy gives a map with the same entries, after which each of the two can change without the other
     */
    @SuppressWarnings("unchecked") // It is only handed maps that came from the supplier or from itself.
    static <M extends Map<?, ?>> Implementation ofMap(Supplier<M> maps, UnaryOperator<M> copy) {
        return MapBridge.find().of(maps, Optional.of(map -> (Map<Object, Object>) copy.apply((M) map)));
    }

    /** Returns an implementation with that name and those {@linkplain #components() factories}. */
    static Implementation of(String name, List<Supplier<? extends Component>> components) {
        List<Supplier<? extends Component>> factories = List.copyOf(components);
        return new Implementation() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public List<Supplier<? extends Component>> components() {
                return factories;
            }
        };
    }
}
