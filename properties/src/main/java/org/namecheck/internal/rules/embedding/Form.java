package org.namecheck.internal.rules.embedding;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.namecheck.internal.spec.Flag;

/**
 * A way to write a program for a value that was picked beforehand.
 *
 * @param gives which values it can give; it gives none on demand if it only stands at the root of a program
 * @param sample picks one of them
 */
record Form(Predicate<Value> gives, Function<Draw, Value> sample, BiFunction<Composer, Value, Term> writer) {
    static Form integer(BiFunction<Composer, Value.Int, Term> writer) {
        return of(Value.Int.class, draw -> new Value.Int(draw.integer()), writer);
    }

    static Form text(BiFunction<Composer, Value.Text, Term> writer) {
        return of(Value.Text.class, draw -> new Value.Text(draw.text()), writer);
    }

    static Form items(BiFunction<Composer, Value.Items, Term> writer) {
        return of(Value.Items.class, Draw::items, writer);
    }

    static Form truth(BiFunction<Composer, Value.Truth, Term> writer) {
        return of(Value.Truth.class, draw -> new Value.Truth(draw.dice.percent(50)), writer);
    }

    /** A form for any value but an error. */
    static Form any(BiFunction<Composer, Value, Term> writer) {
        return new Form(value -> !(value instanceof Value.Raised), Draw::value, writer);
    }

    /** A template that gives what its hole {@code %v} gives. See {@link Composer#write} for the other holes. */
    static Form carrying(String template) {
        return any((composer, value) -> composer.write(value, template));
    }

    /** The same, for a template whose holes do not run once each from left to right. */
    static Form carrying(String template, String trace) {
        return any((composer, value) -> composer.traced(value, template, trace));
    }

    /** A template out of which the error of its hole {@code %v} escapes. */
    static Form passingOn(String template) {
        return of(Value.Raised.class, Draw::error, (composer, error) -> composer.write(error, template));
    }

    /** A form that picks its own value, and so stands only at the root. */
    static Form root(Function<Composer, Term> writer) {
        return new Form(value -> false, draw -> Value.NIL, (composer, unused) -> writer.apply(composer));
    }

    /** A template that always gives a value that inspects so. */
    static Form giving(String template, String inspected) {
        return root(composer -> composer.write(new Value.Word(inspected), template));
    }

    /** A template that always raises an error of that class. */
    static Form raising(String template, String errorClass) {
        return root(composer -> composer.write(new Value.Raised(errorClass), template));
    }

    /** A template that always ends at a bare name which is neither a variable nor a method there. */
    static Form undefined(String template) {
        return root(composer -> composer.write(Value.UNDEFINED_NAME, template));
    }

    /** Returns this form, which a target that turns the flag off is spared. */
    Form needing(Flag flag) {
        return new Form(
                gives,
                sample,
                (composer, value) ->
                        composer.dice().offers(flag) ? writer.apply(composer, value) : Term.literal(value));
    }

    private static <V extends Value> Form of(
            Class<V> sort, Function<Draw, Value> sample, BiFunction<Composer, V, Term> writer) {
        return new Form(sort::isInstance, sample, (composer, value) -> writer.apply(composer, sort.cast(value)));
    }
}
