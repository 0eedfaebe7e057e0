import java.util.OptionalInt;
import org.namecheck.api.Tables;
import org.namecheck.api.Variant;

/** Hands Namecheck's operations to {@link Table}. The methods overridden here are the operations offered. */
final class MyTables implements Tables<Table> {
    @Override
    public Table initNumtable(OptionalInt size) {
        return new Table(Object::hashCode, Object::equals);
    }

    @Override
    public Table initStrtable(OptionalInt size) {
        return new Table(Object::hashCode, Object::equals);
    }

    @Override
    public Table initTable(OptionalInt size, HashType type) {
        return new Table(type::hash, type::equal);
    }

    @Override
    public boolean insert(Table table, Object key, Object value) {
        return table.put(key, value);
    }

    @Override
    public Object lookup(Table table, Object key) {
        Table.Node node = table.find(key);
        return node == null ? null : node.value;
    }

    @Override
    public Entry delete(Table table, Object key) {
        Table.Node node = table.remove(key);
        return node == null ? null : new Entry(node.key, node.value);
    }

    @Override
    public void foreach(Table table, Visitor visitor) {
        for (Table.Node node : table.nodes()) {
            Next next = visitor.visit(node.key, node.value);
            if (next == Next.STOP) {
                return;
            }
            if (next == Next.DELETE) {
                table.remove(node.key);
            }
        }
    }

    @Override
    public long numEntries(Table table) {
        return table.size();
    }

    /** Another way to do an operation. It has the parameters and the result of that operation's method. */
    @Variant("num_entries")
    public long count(Table table) {
        return table.nodes().size();
    }

    /** A method that must change no answer. */
    @Variant("tidy")
    public void reserve(Table table, int capacity) {
        table.reserve(capacity);
    }
}
