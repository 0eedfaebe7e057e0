// fastutil: putIfAbsent leaves a null value. The Javadoc of Map.putIfAbsent says that a key which "is mapped to null"
// gets the new one. Run: java -cp fastutil-core-8.5.19.jar NullValueStays.java
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.Map;

class NullValueStays {
    public static void main(String[] arguments) {
        Map<String, Integer> map = new Object2ObjectOpenHashMap<>();
        map.put("a", null);
        map.putIfAbsent("a", 1);
        System.out.println("expected 1, got " + map.get("a"));
    }
}
