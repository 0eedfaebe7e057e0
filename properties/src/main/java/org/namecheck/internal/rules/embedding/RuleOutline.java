package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.spec.embedding.EmbeddingOperation.INIT_TAIL_CALLS;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.TreeRule;
import org.namecheck.internal.rules.embedding.Scene.Recipe;
import org.namecheck.internal.spec.Capability;

/** A rule that waits for its cases. A real interpreter boots for each, so they are few and rich. */
record RuleOutline(String id, List<Capability> needed, int tries) {
    /** Five tries do for a rule whose every case goes through all of its forms or scenes. */
    static RuleOutline rule(String id, List<? extends Capability> needed) {
        return new RuleOutline("embedding." + id, List.copyOf(needed), 5);
    }

    RuleOutline needs(Capability... more) {
        return new RuleOutline(id, Series.joined(needed, List.of(more)), tries);
    }

    RuleOutline tries(int count) {
        return new RuleOutline(id, needed, count);
    }

    Rule generates(Function<Draw, Session> generator) {
        return new TreeRule(id, needed, tries, dice -> generator.apply(new Draw(dice)));
    }

    /** Makes the rule a small world of one case for each of the choices. */
    <T> Rule enumerates(String bound, List<T> choices, BiFunction<Draw, T, Session> author) {
        return new TreeRule(
                id,
                needed,
                bound,
                choices.stream()
                        .<Function<Dice, TreeRule.Tree>>map(choice -> dice -> author.apply(new Draw(dice), choice))
                        .toList());
    }

    Rule forms(List<Form> forms) {
        return forms(forms, 1, literal -> false);
    }

    /** The rule is about its forms, and about the literals that pass the test. A case has each form once a round. */
    Rule forms(List<Form> forms, int rounds, Predicate<Term> literals) {
        return generates(draw -> session(Scene.ofForms(draw, forms, rounds, literals.or(Term::hasForm))));
    }

    Rule scenes(List<Recipe> recipes) {
        return generates(draw -> session(Scene.ofRecipes(draw, recipes)));
    }

    /** For forms that leave nothing to chance. */
    Rule fixedForms(List<Form> forms) {
        return inBothLayouts(forms.size(), draw -> Scene.ofForms(draw, forms, 1, Term::hasForm));
    }

    /** For recipes that leave nothing to chance. */
    Rule fixedScenes(List<Recipe> recipes) {
        return inBothLayouts(recipes.size(), draw -> Scene.ofRecipes(draw, recipes));
    }

    Rule hooks(HookOrder order, Function<Draw, List<Hook>> hooks, Predicate<List<Hook>> subject) {
        return generates(draw -> order.session(draw, hooks.apply(draw), subject));
    }

    private Rule inBothLayouts(int size, Function<Draw, List<Scene>> scenes) {
        return enumerates(
                "layouts of a list of " + size + " programs",
                List.of(false, true),
                (draw, lineBreaks) -> session(scenes.apply(draw.laidOutWith(lineBreaks))));
    }

    private Session session(List<Scene> scenes) {
        return needed.contains(INIT_TAIL_CALLS)
                ? new Session(List.of(Exchange.start(INIT_TAIL_CALLS)), List.of(Scene.series(scenes)))
                : Session.of(Scene.series(scenes));
    }
}
