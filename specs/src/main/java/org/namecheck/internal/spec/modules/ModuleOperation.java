package org.namecheck.internal.spec.modules;

import org.namecheck.api.Modules;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;

/** The operations of {@code modules}. */
public final class ModuleOperation {
    public static final ComponentType<?> COMPONENT =
            ComponentType.of("modules", new Operation[0], Modules.class, component -> call -> null);

    private ModuleOperation() {}
}
