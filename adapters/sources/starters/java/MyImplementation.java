import java.util.List;
import java.util.function.Supplier;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;

/** What {@code namecheck check --classpath} finds, through {@code META-INF/services}. */
public final class MyImplementation implements Implementation {
    @Override
    public String name() {
        return "my-table";
    }

    @Override
    public List<Supplier<? extends Component>> components() {
        return List.of(MyTables::new);
    }
}
