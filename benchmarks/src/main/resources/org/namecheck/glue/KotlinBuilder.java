import java.util.Map;
import java.util.function.*;
import kotlinx.collections.immutable.*;

public class KotlinBuilder implements Supplier<Map<Object, Object>>, UnaryOperator<Map<Object, Object>> {
    public Map<Object, Object> get() {
        return ExtensionsKt.persistentHashMapOf().builder();
    }

    public Map<Object, Object> apply(Map<Object, Object> map) {
        return ((PersistentMap.Builder<Object, Object>) map).build().builder();
    }
}
