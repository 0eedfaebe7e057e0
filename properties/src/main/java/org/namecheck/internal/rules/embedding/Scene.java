package org.namecheck.internal.rules.embedding;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A few calls that belong together and use names of their own.
 *
 * @param alternatives other scenes of the same kind, which are worked out only while shrinking
 */
record Scene(List<Exchange> exchanges, Supplier<Stream<Scene>> alternatives) {
    private static final Pattern UNIMPORTANT = Pattern.compile("(?<=[A-Za-z])\\d+|[;\\s]");

    /** Writes a scene. */
    interface Recipe {
        void write(Stage stage);
    }

    /** The evaluation of a term, which may shrink to a part that is not the rule's subject. */
    static Scene of(Term term, Predicate<Term> subject) {
        return new Scene(
                List.of(Exchange.eval(Exchange.Act.FIRST, term.source(), term.out(), term.value())
                        .subjectIf(subject.test(term))),
                () -> term.simpler().map(simpler -> of(simpler, subject)));
    }

    /** A scene is empty if it has come to use a feature that the target lacks. */
    static Scene of(Draw draw, Recipe recipe) {
        return of(draw, recipe, draw.fresh());
    }

    private static Scene of(Draw draw, Recipe recipe, int number) {
        Stage stage = new Stage(draw, number);
        recipe.write(stage);
        Scene scene = stage.scene(
                () -> draw.plainly(plain -> of(plain, recipe, number)).filter(other -> !other.exchanges.isEmpty()));
        boolean isPossible = scene.exchanges.stream()
                .flatMap(exchange -> exchange.call().arguments().stream())
                .allMatch(argument -> !(argument instanceof String source) || draw.mayUse(source));
        return isPossible ? scene : new Scene(List.of(), Stream::empty);
    }

    /** Returns each form that many times, in a random order, with parts that take any of the forms. */
    static List<Scene> ofForms(Draw draw, List<Form> forms, int rounds, Predicate<Term> subject) {
        Composer composer = new Composer(draw, forms, 2);
        return Collections.nCopies(rounds, forms).stream()
                .flatMap(round -> draw.dice.shuffled(round).stream())
                .flatMap(form -> composer.program(form).stream())
                .map(term -> of(term, subject))
                .toList();
    }

    /** Returns each recipe once, in a random order. */
    static List<Scene> ofRecipes(Draw draw, List<Recipe> recipes) {
        return draw.dice.shuffled(recipes).stream()
                .map(recipe -> of(draw, recipe))
                .toList();
    }

    static Series<Scene> series(List<Scene> scenes) {
        return new Series<>(
                scenes,
                chosen -> chosen.stream()
                        .flatMap(scene -> scene.exchanges.stream())
                        .toList(),
                Scene::simpler);
    }

    private Stream<Scene> simpler() {
        Stream<Scene> fewerLooks = IntStream.range(0, exchanges.size())
                .filter(i -> exchanges.get(i).onlyLooks())
                .mapToObj(i -> new Scene(Series.spliced(exchanges, i, i + 1, List.of()), alternatives));
        int weight = weight();
        Stream<Scene> others = Stream.of(alternatives).flatMap(Supplier::get);
        return Stream.concat(others.filter(other -> other.weight() < weight), fewerLooks);
    }

    /** Returns the length of the calls, apart from their layout and the numbers in their names. Shrinking lowers it. */
    private int weight() {
        return exchanges.stream()
                .flatMap(exchange -> exchange.call().arguments().stream())
                .mapToInt(argument -> UNIMPORTANT
                        .matcher(String.valueOf(argument))
                        .replaceAll("")
                        .length())
                .sum();
    }
}
