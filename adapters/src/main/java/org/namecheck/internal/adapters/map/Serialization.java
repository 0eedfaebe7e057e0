package org.namecheck.internal.adapters.map;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a map out and reads it back. Its keys, values and strategy are set aside and come back as the same objects: not
 * all can be written, and a map that holds them weakly would lose new ones. Classes are too, for their loaders' sake.
 */
final class Serialization {
    private record Aside(int index) implements Serializable {}

    private final List<Object> aside = new ArrayList<>();
    private final Map<String, Class<?>> classes = new HashMap<>();

    private Serialization() {}

    @SuppressWarnings("unchecked")
    static MapTable copy(MapTable table) {
        Serialization trip = new Serialization();
        try {
            return table.with((Map<Object, Object>) trip.read(trip.write(table.map())));
        } catch (NotSerializableException | InvalidClassException e) {
            throw new UnsupportedOperationException(e);
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private byte[] write(Object map) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected void annotateClass(Class<?> type) {
                classes.put(type.getName(), type);
            }

            @Override
            protected Object replaceObject(Object part) {
                boolean ours = part instanceof TypedKey || part instanceof Proxy;
                if (ours || part instanceof String || (part instanceof Number && part instanceof Comparable)) {
                    aside.add(part);
                    return new Aside(aside.size() - 1);
                }
                return part;
            }
        }) {
            out.writeObject(map);
        }
        return bytes.toByteArray();
    }

    private Object read(byte[] bytes) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes)) {
            {
                enableResolveObject(true);
            }

            @Override
            protected Class<?> resolveClass(ObjectStreamClass written) throws IOException, ClassNotFoundException {
                Class<?> type = classes.get(written.getName());
                return type == null ? super.resolveClass(written) : type;
            }

            @Override
            protected Object resolveObject(Object part) {
                return part instanceof Aside place ? aside.get(place.index) : part;
            }
        }) {
            return in.readObject();
        }
    }
}
