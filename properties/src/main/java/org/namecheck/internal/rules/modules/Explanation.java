package org.namecheck.internal.rules.modules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.internal.results.Diagram;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.rules.modules.Search.Step;
import org.namecheck.internal.spec.Json;

/** Tells a search in words and as a diagram: the modules in order, and why each was passed over. */
final class Explanation {
    private Explanation() {}

    static Objection of(Search search) {
        return told("The search for %s from %s goes:", search);
    }

    /** Explains the reply of a call site that an earlier search resolved. */
    static Objection ofKept(Search search) {
        return told(
                "The call site keeps the location that it first found, and reads what that holds now.\n"
                        + "The search for %s from %s then went:",
                search);
    }

    private static Objection told(String opening, Search search) {
        StringJoiner text = new StringJoiner("\n");
        text.add(opening.formatted(
                Json.text(search.name()),
                Json.text(search.steps().get(0).module().name())));
        Map<String, Diagram.Node> nodes = new LinkedHashMap<>();
        int taken = search.taken().size();
        for (int i = 0; i < search.steps().size(); i++) {
            Step step = search.steps().get(i);
            String module = step.module().name();
            boolean isAnswer = i == search.answer();
            String note = i < taken ? outcome(search, step, isAnswer) : unreached(search, step);
            if (i < taken) {
                text.add("  %d. %s, %s: %s".formatted(i + 1, Json.text(module), place(step), note));
            } else if (step.value() != null) {
                text.add("  Not searched: %s, %s: %s".formatted(Json.text(module), place(step), note));
            }
            if (isAnswer || !nodes.containsKey(module)) {
                nodes.put(module, new Diagram.Node(module, i < taken ? i + 1 : 0, note, isAnswer));
            }
        }
        if (!search.finds()) {
            text.add("No binding is found.");
        }
        return new Objection(text.toString(), new Diagram(List.copyOf(nodes.values()), edges(search, nodes.keySet())));
    }

    private static String place(Step step) {
        String through = Json.text(step.through());
        return switch (step.way()) {
            case ITSELF -> "the module itself";
            case IMPORT ->
                step.through().equals(step.module().name()) ? "an import" : "an ancestor of the import " + through;
            case ANCESTRY -> "an ancestor";
            case OFF_ROUTE -> "an import of " + through;
        };
    }

    private static String outcome(Search search, Step step, boolean isAnswer) {
        return switch (step.sight()) {
            case NOTHING -> "has no such binding";
            case REPEATED -> "already searched, so only this one is stepped over";
            case PRIVATE -> "binds it to " + step.value() + " but does not export it";
            case OWN, INHERITED -> "binds it to " + step.value() + ", the answer";
            case IMPORTED, IMPORTED_ANCESTOR -> "exports it as " + step.value() + ", the answer";
            case IMPORTED_PHANTOM -> "exports it without a value, which an importer passes over";
            case INHERITED_PHANTOM -> "exports it without a value, which in Gauche 0.9.2 ends a child's search";
            case OWN_PHANTOM ->
                isAnswer
                        ? "exports it without a value, the answer for want of another"
                        : "exports it without a value, which hides nothing";
            case BEYOND_IMPORT, BEYOND_PARENT -> unreached(search, step);
        };
    }

    private static String unreached(Search search, Step step) {
        if (step.value() == null) {
            return "not reached";
        }
        String holds = "binds it to " + step.value() + ", but ";
        if (search.stayInModule()) {
            return holds + "the search stays in the module";
        }
        return holds + (step.way() == Search.Way.OFF_ROUTE ? "imports are not passed on" : "comes after the answer");
    }

    private static List<Diagram.Edge> edges(Search search, Set<String> drawn) {
        return search.steps().stream()
                .map(Step::module)
                .distinct()
                .flatMap(module -> Stream.concat(
                        module.imports().stream().map(other -> new Diagram.Edge(module.name(), other, "imports")),
                        ancestry(module, search).map(other -> new Diagram.Edge(module.name(), other, "extends"))))
                .filter(edge -> drawn.contains(edge.to()))
                .toList();
    }

    /** The parents, and any ancestor that stays in the list though no parent leads to it any more. */
    private static Stream<String> ancestry(Shape module, Search search) {
        Set<String> throughParents = search.steps().stream()
                .map(Step::module)
                .filter(other -> module.parents().contains(other.name()))
                .flatMap(parent -> parent.ancestors().stream())
                .collect(Collectors.toSet());
        return module.ancestors().stream()
                .filter(ancestor -> module.parents().contains(ancestor) || !throughParents.contains(ancestor));
    }
}
