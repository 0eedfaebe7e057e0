package org.namecheck.internal.spec;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Component;
import org.namecheck.api.Profile;

/**
 * One of the things that Namecheck checks, such as {@code table}.
 *
 * @param api the interface that a Java implementer writes against
 * @param outlivesCases whether what a case made may still be there in the next
 * @param binder starts a case on a Java component
 * @param amendOffer adds to a Java component's offer whatever its overridden methods do not tell
 */
public record ComponentType<C extends Component>(
        String name,
        List<Operation> operations,
        List<Flag> flags,
        Class<C> api,
        boolean outlivesCases,
        Function<C, Binding> binder,
        BiFunction<C, Offer, Offer> amendOffer,
        Tidy tidy) {

    /** Returns the type of a component whose offer is exactly its overridden methods. */
    public static <C extends Component> ComponentType<C> of(
            String name, Operation[] operations, Class<C> api, Function<C, Binding> binder) {
        return new ComponentType<>(
                name, List.of(operations), List.of(), api, false, binder, (component, offer) -> offer, Tidy.EVERYTHING);
    }

    public ComponentType<C> amendingOffer(BiFunction<C, Offer, Offer> amend) {
        return new ComponentType<>(name, operations, flags, api, outlivesCases, binder, amend, tidy);
    }

    public ComponentType<C> withFlags(Flag... declared) {
        return new ComponentType<>(name, operations, List.of(declared), api, outlivesCases, binder, amendOffer, tidy);
    }

    public ComponentType<C> outlivingCases() {
        return new ComponentType<>(name, operations, flags, api, true, binder, amendOffer, tidy);
    }

    /** Makes {@code tidy} act on one thing of this sort. */
    public ComponentType<C> tidying(Parameter handle) {
        return new ComponentType<>(name, operations, flags, api, outlivesCases, binder, amendOffer, Tidy.of(handle));
    }

    public Optional<Operation> operation(String wireName) {
        return Stream.concat(operations.stream(), Stream.of(tidy))
                .filter(op -> op.wireName().equals(wireName))
                .findFirst();
    }

    /** Returns the call of that name, such as {@code delete} or {@code delete:extract}, once its arguments are checked. */
    public Call call(String fullName, List<@Nullable Object> arguments) throws Malformed {
        String[] parts = fullName.split(":", 2);
        String wireName = parts[0];
        Operation operation = operation(wireName)
                .orElseThrow(() -> new Malformed(name + " has no operation " + Json.text(wireName)
                        + Spelling.suggestion(wireName, operations.stream().map(Operation::wireName))));
        return new Call(operation, arguments, parts.length == 1 ? "" : Variants.checkedName(parts[1])).checked();
    }

    /** Starts a case on a component that came from that factory. */
    public Binding bind(Component component, Supplier<? extends Component> factory) {
        List<JavaVariant> variants = JavaVariant.of(component);
        Supplier<Binding> plain = () -> binder.apply(api.cast(component));
        Binding binding = variants.isEmpty()
                ? plain.get()
                : new VariantBinding(component, variants, proxy -> binder.apply(api.cast(proxy)));
        Supplier<ScheduledRace.Fresh> fresh = () -> {
            C another = api.cast(factory.get());
            return new ScheduledRace.Fresh(another, binder.apply(another));
        };
        return component.threadSafe() ? new RacingBinding(binding, plain, fresh) : binding;
    }

    /** Returns what a Java component offers: each operation whose method it overrides. */
    public Offer offerOf(Component component) {
        List<String> offered = Stream.concat(
                        overridden(component),
                        operations.stream()
                                .filter(operation -> component.threadSafe() && Race.startsThreads(operation)))
                .map(Operation::wireName)
                .toList();
        List<String> profiles = Stream.of(Profile.CLASSIC, Profile.MODERN)
                .filter(component.profiles()::contains)
                .map(Profile::toString)
                .toList();
        try {
            Limits limits = Limits.declared(component.offerLimits());
            return amendOffer
                    .apply(
                            api.cast(component),
                            new Offer(offered, profiles, new TreeMap<>(component.offerFlags()), limits, Variants.NONE))
                    .with(variantsOf(component));
        } catch (Malformed e) {
            throw new Unavailable("offerLimits() of " + name + ": " + e.getMessage());
        }
    }

    private Variants variantsOf(Component component) {
        JavaVariant.checkMethods(this, component);
        try {
            return Variants.declared(JavaVariant.of(component).stream()
                    .collect(Collectors.groupingBy(
                            JavaVariant::operation, Collectors.mapping(JavaVariant::name, Collectors.toList()))));
        } catch (Malformed e) {
            throw new Unavailable("@Variant in " + name + ": " + e.getMessage());
        }
    }

    /** Returns the operations whose default method it overrides, in the interface or a public extension that it has. */
    private Stream<Operation> overridden(Component component) {
        Set<String> names = supertypes(component.getClass())
                .filter(type ->
                        api.isAssignableFrom(type) && type.getPackageName().equals(api.getPackageName()))
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.isDefault() && overrides(component, method))
                .map(Method::getName)
                .collect(Collectors.toSet());
        return operations.stream().filter(operation -> names.contains(operation.methodName()));
    }

    /** Returns the type and all that it extends or implements, some perhaps twice. */
    public static Stream<Class<?>> supertypes(Class<?> type) {
        Stream<Class<?>> direct =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(Stream.of(type), direct.flatMap(ComponentType::supertypes));
    }

    private static boolean overrides(Component component, Method method) {
        try {
            Method found = component.getClass().getMethod(method.getName(), method.getParameterTypes());
            return !found.getDeclaringClass().equals(method.getDeclaringClass());
        } catch (NoSuchMethodException e) {
            throw new AssertionError("a component lacks a method of its own interface", e);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
