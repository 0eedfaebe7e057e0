package org.namecheck.internal.adapters;

import java.util.LinkedHashMap;
import java.util.List;
import org.namecheck.internal.spec.wire.Launch;

/** The adapters to Java maps. */
final class JavaAdapters {
    private static final LocalJar FASTUTIL = new LocalJar("FASTUTIL_JAR", "it.unimi.dsi", "fastutil-core", "8.5.16");

    private JavaAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                new ShippedAdapter("jdk", "this JVM's LinkedHashMap", JavaAdapters::jdk),
                new ShippedAdapter(
                        "fastutil",
                        "fastutil's open hash maps; FASTUTIL_JAR=path picks a jar",
                        JavaAdapters::fastutil));
    }

    private static Launch jdk(Workshop workshop) {
        String map = LinkedHashMap.class.getName();
        return Launch.java("", MapAdapter.class.getName(), "jdk", map, map);
    }

    private static Launch fastutil(Workshop workshop) {
        return Launch.java(
                FASTUTIL.find(workshop).toString(),
                MapAdapter.class.getName(),
                "fastutil",
                "it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap",
                "it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap");
    }
}
