package org.namecheck.internal.rules.embedding;

import java.util.List;

/** Something that a program can leave behind, and how a later one finds it. */
@SuppressWarnings("ImmutableEnumChecker") // A Value never changes.
enum Definition {
    GLOBAL("$g_N = V", "$g_N", Value.NIL),
    INSTANCE_VARIABLE("@i_N = V", "@i_N", Value.NIL),
    CONSTANT("K_N = V", "K_N"),
    METHOD("def f_N; V; end", "f_N", Value.UNDEFINED_NAME),
    CLASS("class A_N; def f; V; end; end", "A_N.new.f"),
    MODULE("module M_N; K = V; end", "M_N::K"),
    CLASS_METHOD("def String.f_N; V; end", "String.f_N", new Value.Raised("NoMethodError")),
    REOPENED_CLASS("class Array; def f_N; V; end; end", "[].f_N", new Value.Raised("NoMethodError"));

    static final List<Definition> ALL = List.of(values());

    /** What a wrapped load puts into its module. */
    static final List<Definition> WRAPPED = List.of(CONSTANT, METHOD, CLASS, MODULE);

    /** Source that gives the value once it is defined. */
    final String probe;

    /** What the probe gives before. */
    final Value absent;

    private final String template;

    Definition(String template, String probe) {
        this(template, probe, new Value.Raised("NameError"));
    }

    Definition(String template, String probe, Value absent) {
        this.template = template;
        this.probe = probe;
        this.absent = absent;
    }

    /** Returns source that makes the probe give that value. */
    String of(Value value) {
        return template.replace("V", value.literal());
    }

    /** Returns one recipe for each of the definitions, each with a value to define. */
    static List<Scene.Recipe> each(List<Definition> definitions, Recipe recipe) {
        return definitions.stream()
                .<Scene.Recipe>map(definition -> stage -> {
                    Value value = new Value.Int(stage.draw.integer());
                    recipe.write(
                            stage.assumes(definition.of(value) + "; " + definition.probe, value), definition, value);
                })
                .toList();
    }

    /** A scene about one definition. */
    interface Recipe {
        void write(Stage stage, Definition definition, Value value);
    }
}
