// OpenJDK: once hasNext has said no, a WeakHashMap's iterator removes the key null, and not the last one.
// The Javadoc of Iterator.remove promises to remove the last element returned. Run: java RemoveAfterLast.java
import java.util.Iterator;
import java.util.Map;
import java.util.WeakHashMap;

class RemoveAfterLast {
    public static void main(String[] arguments) {
        Map<String, Integer> map = new WeakHashMap<>(Map.of("a", 1));
        Iterator<String> keys = map.keySet().iterator();
        keys.next();
        keys.hasNext();
        keys.remove();
        System.out.println("expected {}, got " + map);
    }
}
