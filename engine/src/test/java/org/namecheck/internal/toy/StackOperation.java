package org.namecheck.internal.toy;

import static org.namecheck.internal.spec.Declaration.change;
import static org.namecheck.internal.spec.Declaration.query;

import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Declaration;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Shape;

/** The operations of {@code stack}. Each is named after its method in {@link Stacks}. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration never changes.
enum StackOperation implements Operation {
    PUSH(change(Parameter.integer("value"))),
    POP(change().replies(Shape.INTEGER).refuses("empty")),
    SIZE(query().replies(Shape.INTEGER));

    static final ComponentType<?> COMPONENT =
            ComponentType.of("stack", values(), Stacks.class, stack -> call -> perform(stack, call));

    /** Makes the component known. A file in {@code META-INF/services} names this class. */
    public static final class Provider implements Components.Provider {
        @Override
        public ComponentType<?> component() {
            return COMPONENT;
        }
    }

    private final Declaration declaration;

    StackOperation(Declaration declaration) {
        this.declaration = declaration;
    }

    @Override
    public Declaration declaration() {
        return declaration;
    }

    /** The binding: from a call to a Java method, and from its result to a JSON value. */
    private static @Nullable Object perform(Stacks stack, Call call) {
        return switch ((StackOperation) call.operation()) {
            case PUSH -> {
                stack.push(call.integer(0));
                yield null;
            }
            case POP -> stack.pop();
            case SIZE -> stack.size();
        };
    }
}
