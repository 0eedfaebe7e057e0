import java.util.Map;
import java.util.function.Supplier;

public class GuavaCache implements Supplier<Map<Object, Object>> {
    public Map<Object, Object> get() {
        return com.google.common.cache.CacheBuilder.newBuilder().build().asMap();
    }
}
