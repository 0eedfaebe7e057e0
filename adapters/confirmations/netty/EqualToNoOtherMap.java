// Netty: a LongObjectHashMap and its entries do not have the equals and hashCode that Map and Map.Entry define.
// Run: java -cp netty-common.jar EqualToNoOtherMap.java
import io.netty.util.collection.LongObjectHashMap;
import java.util.Map;

class EqualToNoOtherMap {
    public static void main(String[] arguments) {
        Map<Long, Long> map = new LongObjectHashMap<>();
        map.put(4L, 14L);
        Map<Long, Long> same = Map.of(4L, 14L);
        System.out.println("expected true, got " + map.equals(same));
        System.out.println("expected " + same.hashCode() + ", got " + map.hashCode());
        System.out.println("expected true, got " + map.entrySet().iterator().next().equals(Map.entry(4L, 14L)));
    }
}
