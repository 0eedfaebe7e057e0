package org.namecheck.internal.rules.embedding;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.rules.embedding.Scene.Recipe;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** Long cases that mix everything: the forms nest in each other, and scenes and hooks share one interpreter. */
final class LongSessions {
    private static final List<Form> FORMS = Series.joined(
            IntegerForms.ALL,
            DataForms.STRINGS,
            DataForms.ARRAYS,
            ControlForms.VARIABLES,
            ControlForms.BRANCHES,
            ControlForms.LAYOUT,
            ControlForms.METHODS,
            ControlForms.BLOCKS,
            ControlForms.ERRORS,
            ClassForms.METACLASSES,
            ClassForms.OBJECTS,
            ClassForms.CONSTANTS);

    private static final List<Recipe> RECIPES = Series.joined(
            EvalScenes.PERSISTENCE,
            EvalScenes.SYNTAX_ERRORS,
            EvalScenes.RUN_TIME,
            EvalScenes.EFFECTS_STAY,
            LoadScenes.DEFINES,
            LoadScenes.LOCALS,
            LoadScenes.AGAIN,
            LoadScenes.ERRORS,
            LoadScenes.HIDES,
            LoadScenes.FRESH,
            LoadScenes.SEES_ITSELF,
            LoadScenes.SHARES,
            LoadScenes.SELF,
            StaleDefinition.ALL.get(0).recipes());

    private LongSessions() {}

    static Session core(Draw draw) {
        Composer composer = new Composer(draw, FORMS, 4);
        List<Scene> scenes = new ArrayList<>(Scene.ofRecipes(draw, draw.dice.some(25, RECIPES)));
        if (draw.dice.offers(EmbeddingOperation.COLLECT_GARBAGE)) {
            scenes.addAll(
                    Scene.ofRecipes(draw, List.of(GarbageScenes.GARBAGE, draw.dice.pick(GarbageScenes.REACHABLE))));
        }
        draw.dice.some(25, FORMS).stream()
                .flatMap(form -> composer.program(form).stream())
                .forEach(term -> scenes.add(Scene.of(term, Term::hasForm)));
        return Session.of(
                Scene.series(draw.dice.shuffled(scenes)),
                HookOrder.core(HookOrder.Trigger.STOP).series(draw, Hooks.portable(draw)));
    }

    /** What both versions share is the core rule's business, so only what sets this one apart is mixed here. */
    static Session of(Draw draw, Version version) {
        List<Recipe> recipes = Series.joined(version.root(), version.locals(), version.definitions(), version.wrap());
        List<Hook> hooks = new ArrayList<>(Hooks.everyKind(draw));
        hooks.addAll(draw.dice.percent(50) ? Hooks.nested(draw, 1) : Hooks.someWrapped(draw));
        if (version == Version.MODERN && draw.dice.percent(30)) {
            hooks.add(Hooks.failing(draw, Hook.Kind.TRAP));
        }
        return Session.of(
                Scene.series(Scene.ofRecipes(draw, recipes)),
                new HookOrder(HookOrder.Trigger.STOP, version).series(draw, draw.dice.shuffled(hooks)));
    }
}
