package org.namecheck.internal.adapters;

import java.util.List;
import org.namecheck.internal.adapters.map.MapImplementation;
import org.namecheck.internal.spec.wire.ClassPath;
import org.namecheck.internal.spec.wire.Launch;

/** The adapters to Java maps. */
final class JavaAdapters {
    private static final LocalJar FASTUTIL = new LocalJar("FASTUTIL_JAR", "it.unimi.dsi", "fastutil-core", "8.5.19");

    private JavaAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                new ShippedAdapter("jdk", "this JVM's LinkedHashMap and String.intern", JavaAdapters::jdk),
                new ShippedAdapter(
                        "fastutil",
                        "fastutil's open hash maps; FASTUTIL_JAR=path picks a jar",
                        JavaAdapters::fastutil));
    }

    private static Launch jdk(Workshop workshop) {
        return Launch.isolated(ClassPath.EMPTY, JdkImplementation.class);
    }

    private static Launch fastutil(Workshop workshop) {
        return MapImplementation.launch(
                new ClassPath(List.of(FASTUTIL.find(workshop).toFile())),
                "fastutil",
                "it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap",
                "it.unimi.dsi.fastutil.longs.Long2ObjectOpenCustomHashMap",
                "it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap");
    }
}
