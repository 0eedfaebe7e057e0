package org.namecheck.api;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The {@code modules} component: global bindings, as Gauche's {@code module.c} keeps them.
 *
 * <p>Modules and bindings go by name. Every module named has been made, except where a method says otherwise. Leave
 * your built-in modules out of results.
 *
 * @param <S> your class of call sites; any class will do if you offer none
 */
public interface Modules<S> extends Component {
    /**
     * What a lookup found ({@code ScmGloc}).
     *
     * @param owner the module whose table holds the binding
     * @param value empty if the name is exported there but not defined
     */
    record Location(String owner, OptionalLong value) {}

    /** Returns true to offer {@code parallel}, under which several threads call the other methods at once. */
    @Override
    default boolean threadSafe() {
        return false;
    }

    /**
     * Makes a module with no bindings and no imports ({@code Scm_MakeModule}).
     *
     * @throws Refusal {@code exists} if there is one of that name
     */
    default void makeModule(String module) {
        throw Refusal.unsupported();
    }

    /** Binds the name in the module's own table ({@code Scm_Define}). */
    default void define(String module, String name, long value) {
        throw Refusal.unsupported();
    }

    /** Shows the module's own binding of the name to importers, now or once defined ({@code Scm_ExportSymbols}). */
    default void export(String module, String name) {
        throw Refusal.unsupported();
    }

    /** Exports all of the module's own bindings, past and future ({@code Scm_ExportAll}). */
    default void exportAll(String module) {
        throw Refusal.unsupported();
    }

    /**
     * The operation {@code import}: puts the other module first among the imports ({@code Scm_ImportModules}).
     *
     * @throws Refusal {@code no-module} if the other module was not made
     */
    default void importModule(String module, String other) {
        throw Refusal.unsupported();
    }

    /**
     * Replaces the module's parents, of which there is at least one ({@code Scm_ExtendModule}).
     *
     * @throws Refusal {@code inconsistent} if their precedence lists have no C3 merge
     */
    default void extend(String module, List<String> parents) {
        throw Refusal.unsupported();
    }

    /** Returns the module precedence list: the module, then its ancestors. */
    default List<String> mpl(String module) {
        throw Refusal.unsupported();
    }

    /** Looks the name up from the module, or only in its own table; null for no binding ({@code Scm_FindBinding}). */
    default @Nullable Location findBinding(String module, String name, boolean stayInModule) {
        throw Refusal.unsupported();
    }

    /**
     * Assigns to the binding that a lookup finds ({@code GSET}).
     *
     * @throws Refusal {@code unbound} if it finds none
     */
    default void set(String module, String name, long value) {
        throw Refusal.unsupported();
    }

    /** Makes a call site that refers to the name from the module. It looks nothing up yet. */
    default S identifier(String module, String name) {
        throw Refusal.unsupported();
    }

    /**
     * Runs the call site, which keeps the first location that it finds ({@code GLOBAL_REF}).
     *
     * @throws Refusal {@code unbound} if there is no value
     */
    default long globalRef(S site) {
        throw Refusal.unsupported();
    }
}
