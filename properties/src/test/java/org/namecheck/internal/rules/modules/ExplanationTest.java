package org.namecheck.internal.rules.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.namecheck.internal.spec.modules.ModuleOperation.*;

import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.namecheck.api.Profile;
import org.namecheck.internal.results.Diagram;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;

class ExplanationTest {
    private final ModuleModel model = new ModuleModel(Profile.CLASSIC, Offer.NOTHING, ModuleSituation.values());

    @BeforeEach
    void buildGraph() {
        Stream.of("a", "b", "c", "far", "p", "u").forEach(module -> model.apply(MAKE_MODULE.call(module)));
        Stream.of(
                        DEFINE.call("a", "x", 1),
                        DEFINE.call("b", "x", 2),
                        EXPORT.call("b", "x"),
                        EXPORT.call("c", "x"),
                        DEFINE.call("p", "x", 3),
                        DEFINE.call("far", "x", 4),
                        EXPORT.call("far", "x"),
                        EXTEND.call("c", List.of("a", "b")),
                        EXTEND.call("u", List.of("p")),
                        IMPORT.call("a", "far"),
                        IMPORT.call("u", "c"),
                        IMPORT.call("u", "a"))
                .forEach(model::apply);
    }

    @Test
    void listsTheModulesInOrderWithAReasonForEach() {
        assertThat(objectionTo(FIND_BINDING.call("u", "x", false)).explanation())
                .isEqualTo("""
                        The search for "x" from "u" goes:
                          1. "u", the module itself: has no such binding
                          2. "a", an import: binds it to 1 but does not export it
                          3. "c", an import: exports it without a value, which an importer passes over
                          4. "a", an ancestor of the import "c": already searched, so only this one is stepped over
                          5. "b", an ancestor of the import "c": exports it as 2, the answer
                          Not searched: "p", an ancestor: binds it to 3, but comes after the answer
                          Not searched: "far", an import of "a": binds it to 4, but imports are not passed on""");
    }

    @Test
    void drawsEachModuleOnce() {
        Diagram diagram = objectionTo(FIND_BINDING.call("u", "x", false)).diagram();
        assertThat(diagram.nodes())
                .extracting(Diagram.Node::id, Diagram.Node::order, Diagram.Node::answer)
                .containsExactly(
                        tuple("u", 1, false),
                        tuple("a", 2, false),
                        tuple("c", 3, false),
                        tuple("b", 5, true),
                        tuple("p", 0, false),
                        tuple("far", 0, false));
        assertThat(diagram.edges())
                .extracting(edge -> edge.from() + " " + edge.label() + " " + edge.to())
                .containsExactlyInAnyOrder(
                        "u imports a", "u imports c", "u extends p", "a imports far", "c extends a", "c extends b");
    }

    @Test
    void drawsEveryVisitWhoBindsTheNameAndWhatTheTargetChose() {
        Stream.of(MAKE_MODULE.call("apart"), DEFINE.call("apart", "x", 9)).forEach(model::apply);
        Diagram diagram = model.apply(FIND_BINDING.call("u", "x", false))
                .judge(Reply.ok(List.of("p", 3L)), new HashMap<>())
                .diagram();
        assertThat(lines(diagram, "a")).containsExactly("2 x = 1, private", "4 already searched");
        assertThat(lines(diagram, "apart")).containsExactly("0 x = 9, out of sight");
        assertThat(diagram.nodes())
                .filteredOn(Diagram.Node::binds)
                .extracting(Diagram.Node::id)
                .containsExactly("a", "b", "p", "far", "apart");
        assertThat(diagram.nodes())
                .filteredOn(Diagram.Node::chosen)
                .extracting(Diagram.Node::id)
                .containsExactly("p");
    }

    @Test
    void showsEachRenaming() {
        ModuleModel modern = new ModuleModel(Profile.MODERN, Offer.NOTHING, ModuleSituation.values());
        Stream.of(
                        MAKE_MODULE.call("p"),
                        MAKE_MODULE.call("a"),
                        MAKE_MODULE.call("u"),
                        DEFINE.call("p", "x", 1),
                        EXTEND.call("a", List.of("p")),
                        EXPORT_AS.call("a", "x", "y"),
                        IMPORT_SET.call("u", "a", List.of(List.of("only", List.of("y")), List.of("prefix", "k:"))))
                .forEach(modern::apply);
        Objection objection = modern.apply(FIND_BINDING.call("u", "k:y", false)).judge(Reply.NULL, new HashMap<>());
        assertThat(objection.explanation())
                .contains(
                        "2. \"a\", an import, asked for \"y\", which calls it \"x\"",
                        "\n    3. \"p\", an ancestor of \"a\", asked for \"x\"");
        assertThat(lines(objection.diagram(), "u")).containsExactly("1 no k:y", "0 imports (prefix (only a y) k:)");
        assertThat(lines(objection.diagram(), "a")).containsExactly("2 y → x, a phantom");
    }

    @Test
    void saysThatStayInModuleEndsTheSearch() {
        assertThat(objectionTo(FIND_BINDING.call("u", "x", true)).explanation())
                .contains("\"p\", an ancestor: binds it to 3, but the search stays in the module")
                .endsWith("No binding is found.");
    }

    @Test
    void tellsTheSearchThatResolvedACallSite() {
        Stream.of(IDENTIFIER.call("s", "u", "x"), GLOBAL_REF.call("s"), DEFINE.call("u", "x", 5))
                .forEach(model::apply);
        assertThat(objectionTo(GLOBAL_REF.call("s")).explanation())
                .startsWith("The call site keeps the location that it first found")
                .contains("1. \"u\", the module itself: has no such binding");
    }

    private static Stream<String> lines(Diagram diagram, String module) {
        return diagram.nodes().stream()
                .filter(node -> node.id().equals(module))
                .flatMap(node -> node.lines().stream())
                .map(line -> line.order() + " " + line.text());
    }

    private Objection objectionTo(Call call) {
        return model.apply(call).judge(Reply.error("other"), new HashMap<>());
    }
}
