import java.util.*;
import org.apache.logging.log4j.internal.map.UnmodifiableArrayBackedMap;

public class Log4jVersions extends AbstractMap<String, String>
        implements java.util.function.Supplier<Map<String, String>> {
    private UnmodifiableArrayBackedMap latest = UnmodifiableArrayBackedMap.EMPTY_MAP;

    public Map<String, String> get() {
        return new Log4jVersions();
    }

    public Set<Entry<String, String>> entrySet() {
        return Collections.unmodifiableMap(latest).entrySet();
    }

    public String put(String key, String value) {
        String old = get(key);
        latest = latest.copyAndPut(key, value);
        return old;
    }

    public void putAll(Map<? extends String, ? extends String> more) {
        latest = latest.copyAndPutAll(new LinkedHashMap<>(more));
    }
}
