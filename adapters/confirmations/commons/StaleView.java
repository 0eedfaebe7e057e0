// Commons Collections: Map.keySet says that the set is backed by the map. One that a Flat3Map gave while it had over three
// entries stays with the old storage after clear.
// Run: java -cp commons-collections4.jar StaleView.java
import java.util.Map;
import java.util.Set;
import org.apache.commons.collections4.map.Flat3Map;

class StaleView {
    public static void main(String[] arguments) {
        Map<Integer, Integer> map = new Flat3Map<>(Map.of(1, 1, 2, 2, 3, 3, 4, 4));
        Set<Integer> keys = map.keySet();
        map.clear();
        map.put(5, 5);
        System.out.println("expected [5], got " + keys);
    }
}
