package org.namecheck.internal.spec.wire;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Enumeration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Lincheck;

/**
 * The system class loader of a child JVM that runs other people's code. That code sees the JDK, Namecheck's API and its
 * own class path, so no library in our jar can stand in for one of its own. Our classes keep the JVM's usual loader.
 */
public final class IsolatingLoader extends URLClassLoader {
    static final String CLASS_PATH = "namecheck.child.classpath";
    static final String MAIN_CLASS = "namecheck.child.main";

    static {
        registerAsParallelCapable();
    }

    /** The JVM calls this with the loader of our jar. */
    public IsolatingLoader(ClassLoader ours) {
        super(new URL[0], new ApiOnly(ours));
        String classPath = System.getProperty(CLASS_PATH);
        if (!classPath.isEmpty()) {
            Pattern.compile(File.pathSeparator)
                    .splitAsStream(classPath)
                    .forEach(this::appendToClassPathForInstrumentation);
        }
        System.setProperty("java.class.path", classPath);
    }

    /** The JVM also calls this, by its name, with the jar of an agent such as a coverage tool. */
    void appendToClassPathForInstrumentation(String entry) {
        try {
            addURL(new File(entry).toURI().toURL());
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Its parent is our loader only because some of the JDK's services are looked for there. */
    private static final class ApiOnly extends ClassLoader {
        /** Lincheck is on the user's class path, and looks up by name each class that a thread runs. */
        private static final String SHARED =
                Boolean.getBoolean(Lincheck.PROPERTY) ? "org.namecheck." : "org.namecheck.api.";

        ApiOnly(ClassLoader ours) {
            super(ours);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            boolean shared = name.startsWith(SHARED) || name.equals(System.getProperty(MAIN_CLASS));
            return (shared ? getParent() : getPlatformClassLoader()).loadClass(name);
        }

        @Override
        public @Nullable URL getResource(String name) {
            return getPlatformClassLoader().getResource(name);
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            return getPlatformClassLoader().getResources(name);
        }
    }
}
