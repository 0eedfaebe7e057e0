package org.namecheck.internal.rules.embedding;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.rules.embedding.Scene.Recipe;
import org.namecheck.internal.rules.embedding.Value.Raised;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** The two pinned versions, and the scenes whose outcome depends on which it is. */
enum Version {
    /** Ruby 1.7.3. */
    CLASSIC,
    /** Ruby 3.1. */
    MODERN;

    private static final Raised NAME_ERROR = Value.UNDEFINED_NAME;
    private static final Raised NO_METHOD = new Raised("NoMethodError");

    <T> T either(T classic, T modern) {
        return this == CLASSIC ? classic : modern;
    }

    List<Recipe> root() {
        String above = either("Object, Kernel]", "Object, Kernel, BasicObject]");
        return List.of(
                stage -> stage.sees("Class.ancestors", "[Class, Module, " + above),
                stage -> stage.sees("Object.superclass", either("nil", "BasicObject")),
                stage -> stage.does("module M_N; end; class A_N; include M_N; end")
                        .sees("A_N.ancestors", "[A_N, M_N, " + above),
                stage -> stage.does(ClassForms.META)
                        .sees("meta_N(Object).superclass.equal?(Class)", either("true", "false"))
                        .sees("meta_N(Object).superclass.superclass.equal?(Class)", either("false", "true")),
                stage -> stage.does("class A_N; end")
                        .sees("[Object.type, A_N.new.type]", either(new Value.Word("[Class, A_N]"), NO_METHOD)));
    }

    List<Recipe> locals() {
        return List.of(
                stage -> {
                    Value value = new Value.Int(stage.draw.integer());
                    stage.does("x_N = " + value.literal()).later().sees("x_N", either(value, NAME_ERROR));
                },
                stage -> stage.raises("x_N = 2; raise 'boom'", "RuntimeError")
                        .sees("x_N", either(Value.of(2), NAME_ERROR)),
                stage -> stage.does("x_N = 1; $b_N = proc { x_N }")
                        .later()
                        .does("x_N = 2")
                        .sees("$b_N.call", either("2", "1")));
    }

    List<Recipe> definitions() {
        return List.of(
                stage -> stage.eval("def f_N; end", "", new Value.Word(either("nil", ":f_N"))),
                stage -> stage.eval(
                        "def f_N; END { }; 1; end; f_N + f_N", "", either(new Raised("SyntaxError"), Value.of(2))),
                stage -> stage.does("class A_N; end; class B_N; end; class C_N < A_N; def old; 1; end; end")
                        .later()
                        .eval("class C_N < B_N; end; nil", "", either(Value.NIL, new Raised("TypeError")))
                        .sees("C_N.superclass", either("B_N", "A_N"))
                        .sees("C_N.new.old", either(NO_METHOD, Value.of(1))));
    }

    List<Recipe> wrap() {
        List<Recipe> recipes = new ArrayList<>(Definition.each(
                List.of(Definition.METHOD, Definition.CLASS), (stage, definition, value) -> {
                    if (this == CLASSIC || stage.draw.dice.offers(EmbeddingOperation.WRAPS_NESTED_LOADS)) {
                        stage.writes("inner_N.rb", definition.of(value))
                                .writes("outer_N.rb", "load 'inner_N.rb'")
                                .loads("outer_N.rb", true)
                                .sees(definition.probe, either(value, definition.absent));
                    }
                }));
        recipes.add(
                stage -> stage.writes("file_N.rb", "def f_N; 1; end; class A_N; def go; f_N; end; end; p A_N.new.go")
                        .loads("file_N.rb", true, either("1\n", ""), either(Value.NIL, NAME_ERROR)));
        return recipes;
    }

    /** What Ruby 3.1 gives where core leaves the value open. Ruby 1.7.3 was not recorded on these. */
    static List<Recipe> modernLibrary() {
        return List.of(
                stage -> {
                    Value value = new Value.Int(stage.draw.integer());
                    String shown = value.literal();
                    stage.eval("p(" + shown + ")", shown + "\n", value).sees(shown + ".class", "Integer");
                },
                stage -> stage.eval("[nil == p, p(1, 2)]", "1\n2\n", new Value.Word("[true, [1, 2]]")),
                stage -> stage.does("module M_N; end; class A_N; end")
                        .eval("A_N.include(M_N)", "", new Value.Word("A_N")),
                stage -> stage.writes("file_N.rb", "def f_N; 1; end")
                        .loads("file_N.rb", false, "")
                        .sees("self.f_N", "1"),
                stage -> stage.eval("at_exit { 1 }.call", "", Value.of(1)),
                stage -> stage.eval("trap('EXIT') { 1 }; trap('EXIT') { 2 }.call", "", Value.of(1)),
                stage -> stage.does("$o_N = Object.new")
                        .eval("ObjectSpace.define_finalizer($o_N, proc { 1 })[1].call", "", Value.of(1)),
                stage -> {
                    if (stage.draw.dice.offers(EmbeddingOperation.UNDEFINE_GIVES_OBJECT)) {
                        stage.eval(
                                "$o_N = Object.new; ObjectSpace.undefine_finalizer($o_N).equal?($o_N)",
                                "",
                                new Value.Truth(true));
                    }
                });
    }

    /** The recursion is a tail call, which neither version eliminates unless asked to. */
    List<Recipe> overflow() {
        return List.of(stage -> stage.sees("SystemStackError.superclass", either("StandardError", "Exception"))
                .does("def f_N(n); if n == 0; return 0; else; return f_N(n - 1); end; end")
                .sees(
                        "begin; f_N(10000000); rescue StandardError; :standard; rescue SystemStackError; :other; end",
                        either(":standard", ":other")));
    }
}
