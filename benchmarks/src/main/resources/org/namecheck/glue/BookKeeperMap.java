import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;
import org.apache.bookkeeper.util.collections.ConcurrentOpenHashMap;

/** The smallest table that there can be, so that it soon grows. It has no replace. */
public class BookKeeperMap extends AbstractMap<Object, Object> implements ConcurrentMap<Object, Object>, Supplier<Map<Object, Object>> {
    private final ConcurrentOpenHashMap<Object, Object> table = new ConcurrentOpenHashMap<>(2, 1);

    public Map<Object, Object> get() { return new BookKeeperMap(); }
    public Object get(Object key) { return table.get(key); }
    public boolean containsKey(Object key) { return table.containsKey(key); }
    public Object put(Object key, Object value) { return table.put(key, value); }
    public Object putIfAbsent(Object key, Object value) { return table.putIfAbsent(key, value); }
    public Object remove(Object key) { return table.remove(key); }
    public boolean remove(Object key, Object value) { return table.remove(key, value); }
    public Object replace(Object key, Object value) { throw new UnsupportedOperationException(); }
    public boolean replace(Object key, Object old, Object value) { throw new UnsupportedOperationException(); }
    public int size() { return (int) table.size(); }

    public Set<Entry<Object, Object>> entrySet() {
        Map<Object, Object> copy = new HashMap<>();
        table.forEach(copy::put);
        return Collections.unmodifiableMap(copy).entrySet();
    }
}
