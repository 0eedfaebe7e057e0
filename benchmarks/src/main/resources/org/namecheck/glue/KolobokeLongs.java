import java.util.Map;
import java.util.function.Supplier;
import net.openhft.koloboke.collect.map.hash.HashLongLongMaps;

public class KolobokeLongs implements Supplier<Map<Long, Long>> {
    public Map<Long, Long> get() {
        return HashLongLongMaps.newMutableMap();
    }
}
