package org.namecheck.internal.spec.modules;

import static org.namecheck.internal.spec.Binding.nothing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Libraries;
import org.namecheck.api.Modules;
import org.namecheck.api.Refusal;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Handles;
import org.namecheck.internal.spec.Json;

/** Carries module calls to a {@link Modules}. It owns the call sites' handles. */
final class ModuleBinding<S> implements Binding {
    private static final Set<String> LASTING = Set.of("module", "parents");

    private final Modules<S> modules;
    private final Handles<S> sites = new Handles<>();

    ModuleBinding(Modules<S> modules) {
        this.modules = modules;
    }

    @Override
    public Set<String> lastingSorts() {
        return LASTING;
    }

    @Override
    public @Nullable Object perform(Call call) {
        return switch ((ModuleOperation) call.operation()) {
            case MAKE_MODULE -> nothing(() -> modules.makeModule(call.text(0)));
            case DEFINE -> nothing(() -> modules.define(call.text(0), name(call, 1), call.integer(2)));
            case EXPORT -> nothing(() -> modules.export(call.text(0), name(call, 1)));
            case EXPORT_ALL -> nothing(() -> modules.exportAll(call.text(0)));
            case IMPORT -> nothing(() -> modules.importModule(call.text(0), call.text(1)));
            case EXTEND -> nothing(() -> modules.extend(call.text(0), List.copyOf(call.<String>list(1))));
            case SET -> nothing(() -> modules.set(call.text(0), name(call, 1), call.integer(2)));
            case IDENTIFIER -> nothing(() -> sites.put(call, 0, modules.identifier(call.text(1), name(call, 2))));
            case MPL -> snapshot(modules.mpl(call.text(0)));
            case FIND_BINDING -> json(modules.findBinding(call.text(0), name(call, 1), call.flag(2)));
            case GLOBAL_REF -> modules.globalRef(sites.get(call, 0));
            case PARALLEL, RACE -> throw new Refusal("unsupported");
            case EXPORT_AS -> nothing(() -> libraries().exportAs(call.text(0), name(call, 1), name(call, 2)));
            case IMPORT_SET -> nothing(() -> libraries().importSet(call.text(0), call.text(1), ImportOptions.of(call)));
            case EXPORTS -> snapshot(libraries().exports(call.text(0)));
        };
    }

    private Libraries<S> libraries() {
        if (modules instanceof Libraries<S> libraries) {
            return libraries;
        }
        throw new Refusal("unsupported");
    }

    /** A table that compares names by identity must not pass because a case holds one object twice. */
    private static String name(Call call, int index) {
        return new String(call.text(index));
    }

    /** Replies are judged after the case, by when a list that the target still owns may have changed. */
    private static List<String> snapshot(Collection<String> names) {
        return new ArrayList<>(names);
    }

    private static @Nullable Object json(Modules.@Nullable Location found) {
        if (found == null) {
            return null;
        }
        return Json.list(
                found.owner(), found.value().isPresent() ? found.value().getAsLong() : null);
    }
}
