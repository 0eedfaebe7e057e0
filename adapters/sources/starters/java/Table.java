import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;

/** The table under test. Put yours in its place. */
final class Table {
    static final class Node {
        Object key;
        Object value;
        Node next;
    }

    private final ToIntFunction<Object> hash;
    private final BiPredicate<Object, Object> equal;
    private Node[] bins = new Node[4];
    private int size;

    Table(ToIntFunction<Object> hash, BiPredicate<Object, Object> equal) {
        this.hash = hash;
        this.equal = equal;
    }

    int size() {
        return size;
    }

    Node find(Object key) {
        Node node = bins[bin(key)];
        while (node != null && !equal.test(node.key, key)) {
            node = node.next;
        }
        return node;
    }

    /** Returns whether the key was already there. */
    boolean put(Object key, Object value) {
        Node node = find(key);
        if (node != null) {
            node.value = value;
            return true;
        }
        if (size >= bins.length) {
            grow();
        }
        node = new Node();
        node.key = key;
        node.value = value;
        link(node);
        size++;
        return false;
    }

    Node remove(Object key) {
        Node node = find(key);
        if (node == null) {
            return null;
        }
        int bin = bin(key);
        if (bins[bin] == node) {
            bins[bin] = node.next;
        } else {
            Node previous = bins[bin];
            while (previous.next != node) {
                previous = previous.next;
            }
            previous.next = node.next;
        }
        size--;
        return node;
    }

    List<Node> nodes() {
        List<Node> nodes = new ArrayList<>();
        for (Node head : bins) {
            for (Node node = head; node != null; node = node.next) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    void reserve(int capacity) {
        while (bins.length < capacity) {
            grow();
        }
    }

    private void grow() {
        List<Node> moving = nodes();
        bins = new Node[2 * bins.length + 1];
        moving.forEach(this::link);
    }

    private void link(Node node) {
        int bin = bin(node.key);
        node.next = bins[bin];
        bins[bin] = node;
    }

    private int bin(Object key) {
        return Math.floorMod(hash.applyAsInt(key), bins.length);
    }
}
