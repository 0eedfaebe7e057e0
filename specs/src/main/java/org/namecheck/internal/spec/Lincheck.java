package org.namecheck.internal.spec;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lincheck 3.7, which chooses where threads take turns. It is called by reflection, as only the user has its jars. */
public final class Lincheck {
    /** Is true in a child JVM that is to take Lincheck from the user's class path. */
    public static final String PROPERTY = "namecheck.child.lincheck";

    private static final String MAIN_CLASS = "org.jetbrains.lincheck.Lincheck";
    private static final String AGENT = "org.jetbrains.lincheck.jvm.agent.";
    private static final String OWN_CLASSES = "(org\\.jetbrains|sun)\\..*\\blincheck\\..*";

    /** Methods of ours that the threads run, and that never call the target. */
    private static final Pattern BOOKKEEPING =
            Pattern.compile("org\\.namecheck\\.internal\\..*\\.((Call|Handles)\\.\\w+|MapTables\\.(kept|stored))");

    /** By default Lincheck takes 50 turns of a loop for a livelock, and a table that grows has longer ones. */
    private static final int TURNS_BEFORE_SWITCH = 100;

    private static final int MOST_TURNS = 1000;
    private static final int DEEPEST_RECURSION = 50;

    private static @Nullable Lincheck started;

    private final Object agent;
    private final Object settings;
    private final Method test;
    private final Method instrument;
    private final Method lookAway;
    private final Method lookBack;

    /** Its agent stays installed. Left to itself it rewrites the classes for each test, which soon takes many seconds. */
    private Lincheck() {
        try {
            agent = load(AGENT + "LincheckInstrumentation").getField("INSTANCE").get(null);
            Object jvm = load("net.bytebuddy.agent.ByteBuddyAgent")
                    .getMethod("install")
                    .invoke(null);
            Object mode = load(AGENT + "InstrumentationMode")
                    .getField("MODEL_CHECKING")
                    .get(null);
            method(agent.getClass(), "attachJavaAgentStatically").invoke(agent, jvm);
            method(agent.getClass(), "install").invoke(agent, mode);
            amendRewriting(agent);
            settings = load(MAIN_CLASS + "Settings")
                    .getConstructor(boolean.class, int.class, int.class, int.class)
                    .newInstance(true, TURNS_BEFORE_SWITCH, MOST_TURNS, DEEPEST_RECURSION);
            test = method(load(MAIN_CLASS), "runConcurrentTestInternal$lincheck");
            instrument = method(agent.getClass(), "ensureObjectIsTransformed");
            lookAway = load("sun.nio.ch.lincheck.Injections").getMethod("enterIgnoredSection");
            lookBack = lookAway.getDeclaringClass().getMethod("leaveIgnoredSection");
            agent.getClass()
                    .getMethod("ensureClassHierarchyIsTransformed", Class.class)
                    .invoke(agent, Thread.class);
            run(1, () -> {});
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            throw new Unavailable("Lincheck does not start. The class path must have release 3.7, with"
                    + " all the jars that it depends on: " + (e.getCause() == null ? e : e.getCause()));
        }
    }

    /** Returns it if this JVM is to use it. The first call takes seconds, and may throw {@link Unavailable}. */
    public static synchronized Optional<Lincheck> ifAskedFor() {
        if (started == null && Boolean.getBoolean(PROPERTY)) {
            started = new Lincheck();
        }
        return Optional.ofNullable(started);
    }

    /** Runs the block under that many schedules, unless it has fewer, or until it throws or Lincheck gives up. */
    void run(int schedules, Runnable block) {
        call(test, null, schedules, settings, block);
    }

    /** Lets threads take turns in the code of whatever the object holds. */
    void instrument(Object root) {
        call(instrument, agent, root);
    }

    /** Runs part of a block at full speed. Lincheck does not undo what it does, as it otherwise would. */
    <T> T unwatched(Supplier<T> work) {
        call(lookAway, null);
        try {
            return work.get();
        } finally {
            call(lookBack, null);
        }
    }

    /** Returns a binding in which an exception from Lincheck itself ends the thread, and so is not taken for a reply. */
    static Binding guarded(Binding binding) {
        return call -> {
            try {
                return binding.perform(call);
            } catch (RuntimeException e) {
                if (Stream.of(e.getStackTrace())
                        .anyMatch(at -> at.getClassName().matches(OWN_CLASSES))) {
                    throw new AssertionError(e);
                }
                throw e;
            }
        };
    }

    /**
     * Changes how Lincheck rewrites methods. It is to spend no schedules on our bookkeeping, and to leave hashes alone:
     * it would turn a new key's hash of 1 into 0, and so lose what was stored while it was not watching.
     */
    private static void amendRewriting(Object agent) throws ReflectiveOperationException {
        Field profile = agent.getClass().getDeclaredField("transformationProfile");
        profile.setAccessible(true);
        Object usual = profile.get(null);
        Class<?> choices = load(AGENT + "TransformationConfiguration");
        Object skip = choices.getConstructor().newInstance();
        method(choices, "setWrapInIgnoredSection").invoke(skip, true);
        Method fakeHashes = method(choices, "setInterceptIdentityHashCodes");
        InvocationHandler amended = (proxy, method, arguments) -> {
            Object answer = method.invoke(usual, arguments);
            if (!choices.isInstance(answer)) {
                return answer;
            }
            fakeHashes.invoke(answer, false);
            return BOOKKEEPING.matcher(arguments[0] + "." + arguments[1]).matches() ? skip : answer;
        };
        Class<?> type = profile.getType();
        profile.set(null, Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, amended));
    }

    private static Class<?> load(String name) throws ClassNotFoundException {
        return ClassLoader.getSystemClassLoader().loadClass(name);
    }

    private static Method method(Class<?> type, String name) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static void call(Method method, @Nullable Object receiver, Object... arguments) {
        try {
            method.invoke(receiver, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e.getCause());
        }
    }
}
