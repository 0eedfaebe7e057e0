package org.namecheck.internal.rules.embedding;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/**
 * A few calls that belong together and use names of their own.
 *
 * @param alternatives simpler scenes of the same kind, which are worked out only while shrinking
 */
record Scene(List<Step> steps, Supplier<Stream<Scene>> alternatives) {
    /** Writes a scene. */
    interface Recipe {
        void write(Stage stage);
    }

    /** The evaluation of a term. */
    static Scene of(Term term) {
        return new Scene(
                List.of(Step.eval(Step.Act.FIRST, term.source(), term.out(), term.value())),
                () -> term.simpler().map(Scene::of));
    }

    static Scene of(Draw draw, Recipe recipe) {
        Stage stage = new Stage(draw);
        recipe.write(stage);
        return new Scene(stage.steps(), () -> draw.plainly(plain -> of(plain, recipe)));
    }

    /** Returns each form once, in a random order, with parts that take any of the forms. */
    static List<Scene> ofForms(Draw draw, List<Form> forms) {
        Composer composer = new Composer(draw, forms, 2);
        return draw.dice.shuffled(forms).stream()
                .map(form -> of(composer.program(form)))
                .toList();
    }

    /** Returns each recipe once, in a random order. */
    static List<Scene> ofRecipes(Draw draw, List<Recipe> recipes) {
        return draw.dice.shuffled(recipes).stream()
                .map(recipe -> of(draw, recipe))
                .toList();
    }

    static Script<Scene> script(List<Scene> scenes) {
        return new Script<>(
                scenes,
                chosen -> chosen.stream().flatMap(scene -> scene.steps.stream()).toList(),
                Scene::simpler);
    }

    private Stream<Scene> simpler() {
        Stream<Scene> fewerLooks = IntStream.range(0, steps.size())
                .filter(i -> steps.get(i).onlyLooks())
                .mapToObj(i -> new Scene(Script.spliced(steps, i, i + 1, List.of()), alternatives));
        // A term's alternatives are all simpler; a recipe's are fresh draws, which have to be shorter to count.
        Stream<Scene> others = Stream.of(alternatives).flatMap(Supplier::get);
        return Stream.concat(others.filter(other -> other.length() < length()), fewerLooks);
    }

    private int length() {
        return steps.stream().mapToInt(step -> step.call().toString().length()).sum();
    }
}
