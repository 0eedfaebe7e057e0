package org.namecheck.internal.benchmarks.bugs;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.api.Symbols;
import org.namecheck.internal.adapters.map.MapMaker.Reflection;
import org.namecheck.internal.spec.wire.Server;

/** The child JVM for a subject that is no {@link java.util.Map}. It takes the class, and the name of its calls. */
public final class LibraryAdapter {

    private LibraryAdapter() {}

    public static void main(String[] arguments) {
        Server.serveAndExit(() -> Implementation.of(arguments[0], List.of(component(arguments[0], arguments[1]))));
    }

    private static Supplier<Component> component(String subject, String calls) {
        if (calls.matches(ParsedNames.CALLS)) {
            int each = Integer.parseInt(calls.replace("json-", ""));
            return () -> Symbols.ofInterner(
                    new ParsedNames(load("com.fasterxml.jackson.core.JsonFactory"), subject.contains(".Chars"), each));
        }
        Component tables = new ReflectiveTables(
                load(subject), requireNonNull(LibraryCalls.all().get(calls)));
        return () -> tables;
    }

    private static Class<?> load(String name) {
        return (Class<?>) requireNonNull(
                Reflection.result(() -> ClassLoader.getSystemClassLoader().loadClass(name)));
    }
}
