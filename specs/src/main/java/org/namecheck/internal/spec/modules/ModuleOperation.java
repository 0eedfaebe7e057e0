package org.namecheck.internal.spec.modules;

import static org.namecheck.internal.spec.Declaration.change;
import static org.namecheck.internal.spec.Declaration.query;
import static org.namecheck.internal.spec.Shape.INTEGER;
import static org.namecheck.internal.spec.Shape.NULL;
import static org.namecheck.internal.spec.Shape.STRING;
import static org.namecheck.internal.spec.Shape.list;
import static org.namecheck.internal.spec.Shape.pair;

import java.util.List;
import org.namecheck.api.Modules;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Declaration;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Race;

/** The operations on modules and their global bindings. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration never changes.
public enum ModuleOperation implements Operation {
    MAKE_MODULE(change(Is.MODULE.asNew()).refuses("exists")),
    DEFINE(change(Is.MODULE, Is.NAME, Is.VALUE)),
    EXPORT(change(Is.MODULE, Is.NAME)),
    EXPORT_ALL(change(Is.MODULE)),
    IMPORT(change(Is.MODULE, Is.MODULE).refuses("no-module")),
    EXTEND(change(Is.MODULE, Is.PARENTS).refuses("inconsistent")),
    MPL(query(Is.MODULE).replies(list("a list of strings", STRING))),
    FIND_BINDING(query(Is.MODULE, Is.NAME, Parameter.flag("stay-in-module"))
            .replies(pair("[owner, value]", STRING, INTEGER.or(NULL)).or(NULL))),
    SET(change(Is.MODULE, Is.NAME, Is.VALUE).refuses("unbound")),
    IDENTIFIER(change(Is.SITE.asNew(), Is.MODULE, Is.NAME)),
    GLOBAL_REF(change(Is.SITE).replies(INTEGER).refuses("unbound")),
    PARALLEL(Race.parallel(ModuleOperation.class)),
    EXPORT_AS(change(Is.MODULE, Is.NAME, Is.NAME)),
    IMPORT_SET(change(Is.MODULE, Is.MODULE, ImportOptions.PARAMETER).refuses("not-exported")),
    EXPORTS(query(Is.MODULE).replies(list("a list of strings", STRING))),
    RACE(Race.race(ModuleOperation.class));

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "modules", values(), Modules.class, modules -> new ModuleBinding<>((Modules<?>) modules))
            .withFlags(ModuleFlags.all());

    private final Declaration declaration;

    ModuleOperation(Declaration declaration) {
        this.declaration = declaration;
    }

    @Override
    public Declaration declaration() {
        return declaration;
    }

    /** Java reserves the word {@code import}. */
    @Override
    public String methodName() {
        return this == IMPORT ? "importModule" : Operation.super.methodName();
    }

    @Override
    public List<? extends Capability> alsoNeeds(Call call) {
        return Race.startsThreads(this) ? Race.of(call).needs() : List.of();
    }

    private static final class Is {
        static final Parameter MODULE = Parameter.handle("module");
        static final Parameter SITE = Parameter.handle("site").plainFrom('s');
        static final Parameter NAME = Parameter.text("name").plainFrom('x');
        static final Parameter VALUE = Parameter.integer("value");
        static final Parameter PARENTS = new Parameter(
                "parents",
                "a list of one or more modules",
                Parameter.listOf("parents", MODULE)
                        .accepts()
                        .and(parents -> !List.of().equals(parents)));
    }
}
