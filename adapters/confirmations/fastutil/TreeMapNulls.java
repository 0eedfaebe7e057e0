// fastutil: by Map's Javadoc, merge and computeIfPresent do not call their function on a null value, and equals has no
// exception to throw. Object2ObjectRBTreeMap calls the function, and its submap throws on a map with a null key.
// Run: java -cp fastutil-core.jar TreeMapNulls.java
import it.unimi.dsi.fastutil.objects.Object2ObjectRBTreeMap;
import java.util.Collections;
import java.util.SortedMap;

class TreeMapNulls {
    public static void main(String[] arguments) {
        SortedMap<String, Integer> map = new Object2ObjectRBTreeMap<>();
        map.put("a", null);
        System.out.println("expected null, got " + map.computeIfPresent("a", (key, old) -> 2));
        map.put("a", null);
        System.out.println("expected 1, got " + map.merge("a", 1, (old, given) -> 2));
        try {
            System.out.println("expected false, got " + map.headMap("b").equals(Collections.singletonMap(null, 1)));
        } catch (NullPointerException e) {
            System.out.println("expected false, got " + e.getClass());
        }
    }
}
