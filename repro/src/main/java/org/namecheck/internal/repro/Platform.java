package org.namecheck.internal.repro;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.ComponentType;

/** A language with one set of libraries. It has a phrasebook for each of its components. Better ones come first. */
@SuppressWarnings("ImmutableEnumChecker") // The lists never change.
enum Platform {
    RUBY(Language.RUBY, "table symbols embedding", "ruby mruby jruby"),
    C(Language.C, "table symbols embedding", "cruby st"),
    /** A Ruby that starts another, to see how it ends. */
    RUBY_PROCESS(Language.RUBY, "embedding", "ruby cruby jruby"),
    MRUBY(Language.C, "table symbols embedding", "mruby"),
    JAVA(Language.JAVA, "table", "jdk fastutil"),
    LISP(Language.LISP, "slots", "sbcl ecl clisp abcl"),
    GUILE(Language.SCHEME, "modules", "guile"),
    R7RS(Language.SCHEME, "modules", "mit-scheme"),
    GAUCHE(Language.SCHEME, "table symbols modules", "gauche"),
    WIRE(Language.WIRE, "", "");

    final Language language;
    private final List<String> components;
    private final List<String> targets;

    Platform(Language language, String components, String targets) {
        this.language = language;
        this.components = List.of(components.split(" "));
        this.targets = List.of(targets.split(" "));
    }

    /** Returns those to try, in order. With a target, they are those whose programs run on its runtime. */
    static List<Platform> toTry(@Nullable Language language, String target, ComponentType<?> component) {
        // C Ruby is two targets, and a program in Ruby is for either.
        String runtime = language == Language.RUBY && target.equals("cruby") ? "ruby" : target;
        return Stream.of(values())
                .filter(platform -> platform.writes(component) && (language == null || platform.language == language))
                .filter(platform -> platform == WIRE || runtime.isEmpty() || platform.targets.contains(runtime))
                .toList();
    }

    boolean writes(ComponentType<?> component) {
        return this == WIRE || components.contains(component.name());
    }

    Phrasebook book(ComponentType<?> component) {
        return new Phrasebook(
                name().toLowerCase(Locale.ROOT).replace('_', '-') + (this == WIRE ? "" : "-" + component.name()));
    }
}
