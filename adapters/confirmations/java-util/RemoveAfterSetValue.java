// java-util: in a CompactMap of one entry, setValue makes the iterator's remove throw, though Map.entrySet allows both.
// And putAll(null) does not throw as Map says. Run: java -cp java-util.jar RemoveAfterSetValue.java
import com.cedarsoftware.util.CompactMap;
import java.util.Map;

class RemoveAfterSetValue {
    public static void main(String[] arguments) {
        Map<Long, Long> map = new CompactMap<>();
        map.putAll(null);
        System.out.println("expected a NullPointerException, got none");
        map.put(4L, 14L);
        var entries = map.entrySet().iterator();
        entries.next().setValue(16L);
        try {
            entries.remove();
        } catch (RuntimeException e) {
            System.out.println("expected {}, got " + e);
        }
    }
}
