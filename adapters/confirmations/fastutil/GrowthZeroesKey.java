// fastutil 8.5.19: when a custom map with primitive keys grows, a stored key that the strategy equates with 0 becomes 0.
// fastutil's CHANGES for 7.0.8 calls the mishandling of such keys a bug.
// Run: java -cp fastutil-core-8.5.19.jar GrowthZeroesKey.java
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenCustomHashMap;
import it.unimi.dsi.fastutil.longs.LongHash;

class GrowthZeroesKey {
    public static void main(String[] arguments) {
        var map = new Long2ObjectOpenCustomHashMap<String>(new LongHash.Strategy() {
            public int hashCode(long key) {
                return (int) (key % 42);
            }

            public boolean equals(long a, long b) {
                return a % 42 == b % 42;
            }
        });
        map.put(84, "first");
        for (long key = 1; key < 40; key++) {
            map.put(key, "later");
        }
        map.long2ObjectEntrySet().stream()
                .filter(entry -> entry.getValue().equals("first"))
                .forEach(entry -> System.out.println("expected 84, got " + entry.getLongKey()));
    }
}
