import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import java.util.function.Supplier;
import scala.collection.JavaConversions;
import scala.collection.concurrent.TrieMap;
import scala.runtime.AbstractFunction0;

/** Scala's own view of a TrieMap as a ConcurrentMap, with getOrElseUpdate for computeIfAbsent. */
public class ScalaTrieMap extends AbstractMap<Object, Object> implements ConcurrentMap<Object, Object>, Supplier<Map<Object, Object>> {
    private final TrieMap<Object, Object> trie = new TrieMap<>();
    private final ConcurrentMap<Object, Object> view = JavaConversions.mapAsJavaConcurrentMap(trie);

    public Map<Object, Object> get() { return new ScalaTrieMap(); }
    public Object get(Object key) { return view.get(key); }
    public boolean containsKey(Object key) { return trie.contains(key); }
    public Object put(Object key, Object value) { return view.put(key, value); }
    public Object putIfAbsent(Object key, Object value) { return view.putIfAbsent(key, value); }
    public Object remove(Object key) { return view.remove(key); }
    public boolean remove(Object key, Object value) { return view.remove(key, value); }
    public Object replace(Object key, Object value) { return view.replace(key, value); }
    public boolean replace(Object key, Object old, Object value) { return view.replace(key, old, value); }
    public Set<Entry<Object, Object>> entrySet() { return view.entrySet(); }

    public Object computeIfAbsent(Object key, Function<Object, ?> function) {
        Object value = function.apply(key);
        return value == null ? get(key) : trie.getOrElseUpdate(key, new AbstractFunction0<Object>() {
            public Object apply() { return value; }
        });
    }
}
