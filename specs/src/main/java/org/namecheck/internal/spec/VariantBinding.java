package org.namecheck.internal.spec;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Component;
import org.namecheck.api.Refusal;

/**
 * Carries calls to a component that has variants. The component's own binding is given a proxy, which turns the
 * operation's method aside to the call's variant. So no binding needs to know of variants.
 */
final class VariantBinding implements Binding {
    private record Detour(String method, JavaVariant variant) {}

    private final Component component;
    private final List<JavaVariant> variants;
    private final Binding plain;
    private final Map<String, Detour> detours = new HashMap<>();
    private @Nullable Detour detour;

    VariantBinding(Component component, List<JavaVariant> variants, Function<Component, Binding> binder) {
        this.component = component;
        this.variants = variants;
        Class<?>[] interfaces = ComponentType.supertypes(component.getClass())
                .filter(type -> type.isInterface() && Component.class.isAssignableFrom(type))
                .distinct()
                .toArray(Class<?>[]::new);
        this.plain = binder.apply((Component) Proxy.newProxyInstance(
                component.getClass().getClassLoader(),
                interfaces,
                (proxy, method, arguments) -> forward(method, Objects.requireNonNullElse(arguments, new Object[0]))));
    }

    @Override
    public @Nullable Object perform(Call call) {
        if (call.isPlain()) {
            return plain.perform(call);
        }
        Detour wanted = detours.computeIfAbsent(call.name(), first -> detourOf(call));
        if (call.isTidy()) {
            plain.tidy(call, wanted.variant());
            return null;
        }
        detour = wanted;
        try {
            return plain.perform(call);
        } finally {
            detour = null;
        }
    }

    @Override
    public Set<String> lastingSorts() {
        return plain.lastingSorts();
    }

    private Detour detourOf(Call call) {
        return variants.stream()
                .filter(own -> own.name().equals(call.variant())
                        && own.operation().equals(call.operation().wireName()))
                .findFirst()
                .map(variant -> new Detour(call.operation().methodName(), variant))
                .orElseThrow(() -> new Refusal("unsupported"));
    }

    private @Nullable Object forward(Method method, Object[] arguments) {
        Detour taken = detour;
        if (taken == null || !taken.method().equals(method.getName())) {
            return JavaVariant.invoke(method, component, arguments);
        }
        // What a callback calls in its turn is plain.
        detour = null;
        return taken.variant().body().apply(arguments);
    }
}
