package org.namecheck.internal.rules.modules;

import java.util.ArrayList;
import java.util.List;

/**
 * One module of the model, apart from its bindings.
 *
 * @param mpl the precedence list as it was when the module was last extended
 * @param imports latest first
 */
record Shape(String name, List<String> parents, List<String> mpl, List<String> imports, boolean exportsAll) {
    static Shape fresh(String name) {
        return new Shape(name, List.of(), List.of(name), List.of(), false);
    }

    List<String> ancestors() {
        return mpl.subList(1, mpl.size());
    }

    Shape importing(String other) {
        List<String> latestFirst = new ArrayList<>(imports);
        latestFirst.remove(other);
        latestFirst.add(0, other);
        return new Shape(name, parents, mpl, latestFirst, exportsAll);
    }

    Shape extending(List<String> newParents, List<String> newMpl) {
        return new Shape(name, newParents, newMpl, imports, exportsAll);
    }

    Shape exportingAll() {
        return new Shape(name, parents, mpl, imports, true);
    }
}
