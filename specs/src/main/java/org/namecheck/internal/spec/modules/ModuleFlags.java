package org.namecheck.internal.spec.modules;

import org.namecheck.internal.spec.Flag;

/** The flags of an offer of {@code modules}: Gauche's policies that a target may decline, and what it may add. */
public final class ModuleFlags {
    public static final Flag REPEATED_IMPORT_MOVES =
            Flag.optOut("repeated_import_moves", "importing a module again need not make it the latest import");
    public static final Flag FRESH_LOOKUPS =
            Flag.optOut("fresh_lookups", "a module may remember where it found a name that it does not define");
    public static final Flag TRANSPARENT_PHANTOMS = Flag.optOut(
            "transparent_phantoms", "exporting an undefined name may hide its other bindings from the module");
    public static final Flag FIXED_PRECEDENCE_LISTS =
            Flag.optOut("fixed_precedence_lists", "extending a module may change its descendants' precedence lists");
    public static final Flag LAZY_SITES =
            Flag.optOut("lazy_sites", "a call site may take the location that is visible when it is made");
    public static final Flag SITES_KEEP_LOCATIONS =
            Flag.optOut("sites_keep_locations", "a call site may look its name up again");
    public static final Flag OPEN_MODULES = Flag.optOut(
            "open_modules",
            "modules are R7RS libraries, which are complete before they are used and bind no name twice");

    /** Exporting a name that the module imports passes that binding on. */
    public static final Flag REEXPORTS = Flag.optIn("reexports");

    /** An {@code only} or {@code rename} of a name that is not in the set is refused. */
    public static final Flag CHECKS_IMPORT_SETS = Flag.optIn("checks_import_sets");

    public static final Flag CHECKS_ONLY = Flag.optOut("checks_only", "an only may list a name that is not in the set");
    public static final Flag CHECKS_RENAME =
            Flag.optOut("checks_rename", "a rename may list a name that is not in the set");

    private ModuleFlags() {}

    static Flag[] all() {
        return new Flag[] {
            REPEATED_IMPORT_MOVES,
            FRESH_LOOKUPS,
            TRANSPARENT_PHANTOMS,
            FIXED_PRECEDENCE_LISTS,
            LAZY_SITES,
            SITES_KEEP_LOCATIONS,
            OPEN_MODULES,
            REEXPORTS,
            CHECKS_IMPORT_SETS,
            CHECKS_ONLY,
            CHECKS_RENAME
        };
    }
}
