package example;

import java.util.List;
import java.util.function.Supplier;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;

/** What {@code namecheck check --classpath} finds, through {@code META-INF/services}. */
public final class ProbingImplementation implements Implementation {
    @Override
    public String name() {
        return "probing-table";
    }

    @Override
    public List<Supplier<? extends Component>> components() {
        return List.of(ProbingTables::new);
    }
}
