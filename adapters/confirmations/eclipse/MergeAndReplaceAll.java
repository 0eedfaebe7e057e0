// Eclipse Collections: merge hands a null value to its function, where Map.merge stores the new value. And an entry of
// its ConcurrentHashMap refuses setValue with another exception than Map.Entry names, which breaks replaceAll.
// Run: java -cp 'eclipse-collections/*' MergeAndReplaceAll.java
import java.util.Map;
import org.eclipse.collections.impl.map.mutable.ConcurrentHashMap;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;

class MergeAndReplaceAll {
    public static void main(String[] arguments) {
        Map<String, Integer> map = new UnifiedMap<>();
        map.put("a", null);
        System.out.println("expected 1, got " + map.merge("a", 1, (old, given) -> 2));

        map = new ConcurrentHashMap<>();
        map.put("a", 1);
        try {
            map.replaceAll((key, value) -> 2);
        } catch (RuntimeException e) {
            System.out.println("expected {a=2} or an UnsupportedOperationException, got " + e);
        }
    }
}
