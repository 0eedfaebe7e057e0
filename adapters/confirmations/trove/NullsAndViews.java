// Trove: THashMap departs from the Javadoc of Map.putIfAbsent, Set.contains, Set and Iterator.remove.
// Run: java -cp core-3.1.0.jar NullsAndViews.java
import gnu.trove.map.hash.THashMap;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;

class NullsAndViews {
    public static void main(String[] arguments) {
        Map<String, Integer> map = new THashMap<>();
        System.out.println("expected false, got " + map.entrySet().contains(new AbstractMap.SimpleEntry<>("a", null)));
        try {
            map.entrySet().iterator().remove();
        } catch (RuntimeException e) {
            System.out.println("expected an IllegalStateException, got " + e);
        }
        map.put("a", null);
        map.putIfAbsent("a", 1);
        System.out.println("expected 1, got " + map.get("a"));
        map.putAll(Map.of("a", 1, "b", 1));
        System.out.println("expected no Set with duplicates, got " + (map.values() instanceof Set) + " " + map.values());
    }
}
