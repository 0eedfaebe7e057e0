package org.namecheck.internal.rules.embedding;

import static java.util.stream.Collectors.joining;
import static org.namecheck.internal.rules.embedding.Form.carrying;
import static org.namecheck.internal.rules.embedding.Form.giving;
import static org.namecheck.internal.rules.embedding.Form.raising;
import static org.namecheck.internal.rules.embedding.Form.root;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.PRIVATE_METHODS;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Classes, modules, metaclasses and constants. */
final class ClassForms {
    /** Defines {@code meta_N(x)}, which gives the singleton class of x in every version. */
    static final String META = "def meta_N(x); class << x; self; end; end";

    static final List<Form> BOOT = List.of(
            giving("[Object.class, Module.class, Class.class, Kernel.class]", "[Class, Class, Class, Module]"),
            giving("[Class.superclass, Module.superclass]", "[Module, Object]"),
            giving("a_N = Class.ancestors; [a_N[0], a_N[1], a_N[2]]", "[Class, Module, Object]"),
            giving("[Object.kind_of?(Class), Class.kind_of?(Object), Object.kind_of?(Kernel)]", "[true, true, true]"),
            giving("[Class.instance_of?(Class), Object.instance_of?(Object)]", "[true, false]"),
            giving("[%a.kind_of?(Object), %b.kind_of?(Module), 1.kind_of?(Integer)]", "[true, false, true]"),
            giving("['a'.class, :a.class, [].class, self.class]", "[String, Symbol, Array, Object]"),
            giving("[nil.class, true.class, false.class]", "[NilClass, TrueClass, FalseClass]"),
            giving("module M_N; end -- [M_N.class, M_N.kind_of?(Class), M_N.ancestors]", "[Module, false, [M_N]]"),
            giving("[ARGV.class, ObjectSpace.class, Thread.class]", "[Array, Module, Class]"),
            root(ClassForms::lineage));

    static final List<Form> METACLASSES = List.of(
            giving(META + " -- meta_N(Class).superclass.equal?(meta_N(Module))", "true"),
            giving(META + " -- meta_N(Module).superclass.equal?(meta_N(Object))", "true"),
            giving(META + " -- [meta_N(Object).equal?(Class), meta_N(Object).class]", "[false, Class]"),
            giving(
                    META + "; class A_N; end; class B_N < A_N; end -- meta_N(B_N).superclass.equal?(meta_N(A_N))",
                    "true"),
            carrying("def Object.f_N; %v; end -- Class.f_N"),
            carrying("class A_N; end; class B_N < A_N; end; def A_N.f; %v; end -- B_N.f"),
            carrying("class A_N; class << self; def f; %v; end; end; end -- A_N.f"),
            carrying("class Class; def f_N; %v; end; end -- String.f_N"),
            giving("class A_N; def self.make; new; end; end; class B_N < A_N; end -- B_N.make.class", "B_N"),
            raising("class A_N; end; class B_N < A_N; def self.f; end; end -- A_N.f", "NoMethodError"),
            raising("class A_N; def self.f; end; end -- A_N.new.f", "NoMethodError"),
            root(composer -> overriding(composer, "def self.f", "")));

    static final List<Form> SEALED = List.of(
            raising("class A_N < Class; %x; end", "TypeError"),
            raising(META + "; class A_N; end -- class B_N < meta_N(A_N); %x; end", "TypeError"),
            raising(META + " -- class B_N < meta_N(Object); %x; end", "TypeError"),
            raising(META + "; class A_N; end -- meta_N(A_N).new", "TypeError"),
            raising("module M_N; end -- class A_N < M_N; %x; end", "TypeError"),
            raising("class A_N < 1; %x; end", "TypeError"),
            raising("begin; class A_N < Class; end; rescue TypeError; end; A_N", "NameError"),
            raising("A_N = 1; class A_N; %x; end", "TypeError"),
            raising("module A_N; end; class A_N; %x; end", "TypeError"),
            raising("class A_N; end; module A_N; %x; end", "TypeError"),
            raising("class A_N; include String; end", "TypeError"),
            raising("module M_N; end -- M_N.new", "NoMethodError"));

    static final List<Form> OBJECTS = List.of(
            carrying("class A_N; def f(a); a; end; end -- A_N.new.f(%v)"),
            carrying("class A_N; def initialize(a); @a = a; nil; end; def f; @a; end; end"
                    + " -- a_N = A_N.new(%v); A_N.new(%a); a_N.f"),
            carrying("class A_N; def f; %v; end; def g; self.f; end; end; class A_N; def h; g; end; end -- A_N.new.h"),
            carrying(
                    "class A_N; def f; g; end; def g; %x; end; end; class B_N < A_N; def g; %v; end; end -- B_N.new.f"),
            carrying("class A_N; def f(a, b); b; end; end; class B_N < A_N; def f(a, b); super(b, a); end; end"
                    + " -- B_N.new.f(%v, %a)"),
            carrying("class A_N; def f(a, b); b; end; end; class B_N < A_N; def f(a, b); super; end; end"
                    + " -- B_N.new.f(%a, %v)"),
            carrying("class A_N; def f; %v; end; end; class B_N < A_N; def f(a); super(); end; end"
                    + " -- B_N.new.f(%a)"),
            carrying("module M_N; def f; %v; end; end; module N_N; include M_N; end; class A_N; include N_N; end"
                    + " -- A_N.new.f"),
            carrying("module M_N; end; class A_N; include M_N; end; module M_N; def f; %v; end; end -- A_N.new.f"),
            carrying("module M_N; def self.f; %v; end; end -- M_N::f"),
            carrying("class A_N; def f; %v; end; end; $a_N = A_N.new; def $a_N.f; %m; super(); end -- $a_N.f", "mv"),
            carrying("class A_N; def f; %v; end; end; class << A_N.new; def f; %x; end; end -- A_N.new.f"),
            carrying("class A_N; def self.set(a); @a = a; end; def self.get; @a; end; end; class B_N < A_N; end"
                    + " -- A_N.set(%v); B_N.set(%a); A_N.get"),
            carrying("class Integer; def f_N(a); self == 7 && a; end; end -- 7.f_N(%v)"),
            carrying("class NilClass; def f_N(a); a; end; end -- nil.f_N(%v)"),
            giving("class A_N; def inspect; 'mine'; end; end -- [A_N.new]", "[mine]"),
            giving("class A_N; 1; self; end", "A_N"),
            giving("module M_N; self; end", "M_N"),
            giving("module M_N; end; class A_N; include M_N; end", "A_N"),
            giving("class A_N; def initialize; $g_N = nil == super(); end; end; A_N.new; $g_N", "true"),
            giving(
                    "a_N = Object.new; def a_N.f; end; [a_N.class, a_N == a_N, a_N == Object.new]",
                    "[Object, true, false]"),
            giving(
                    "class A_N; end; class B_N < A_N; end; class B_N < A_N; end; class B_N; end -- B_N.superclass",
                    "A_N"),
            giving(
                    "module M_N; end; module N_N; end; class A_N; include M_N; include N_N; include M_N; end"
                            + " -- a_N = A_N.ancestors; [a_N[0], a_N[1], a_N[2], A_N.new.kind_of?(M_N), A_N.superclass]",
                    "[A_N, N_N, M_N, true, Object]"),
            giving(
                    "module M_N; end; class A_N; include M_N; end; class B_N < A_N; include M_N; end"
                            + " -- a_N = B_N.ancestors; [a_N[1], a_N[2]]",
                    "[A_N, M_N]"),
            giving(
                    "class A_N; def f; 1; end; end; a_N = A_N.new; b_N = a_N.f; class A_N; def f; 2; end; end; [b_N, a_N.f]",
                    "[1, 2]"),
            giving(
                    "module M_N; end; module N_N; include M_N; end; class A_N; include N_N; end -- a_N = A_N.ancestors; [a_N[1], a_N[2]]",
                    "[N_N, M_N]"),
            raising("class A_N; def initialize(a); end; end -- A_N.new", "ArgumentError"),
            raising("class A_N; def initialize; end; end -- A_N.new.initialize", "NoMethodError")
                    .needing(PRIVATE_METHODS),
            root(composer -> overriding(composer, "def f", ".new")));

    static final List<Form> CONSTANTS = List.of(
            constant("K_N = V; def f_N; K_N; end -- f_N"),
            constant("K_N = V"),
            constant("module M_N; K = V; end -- M_N::K"),
            constant("module M_N; class A; K = V; end; end -- M_N::A::K"),
            constant("K_N = :top; module M_N; K_N = V; class A; def f; K_N; end; end; end -- M_N::A.new.f"),
            constant("K_N = V; class A_N; K_N = :inner; end -- K_N"),
            constant("K_N = V; module M_N; def self.f; K_N; end; end -- M_N.f"),
            constant("K_N = :top; class A_N; K_N = V; end; class B_N < A_N; def f; K_N; end; end -- B_N.new.f"),
            constant("class A_N; K = V; end; class B_N < A_N; end -- B_N::K"),
            constant("module M_N; K = V; end; class A_N; include M_N; def f; K; end; end -- A_N.new.f"),
            constant("module M_N; K_N = V; end; include M_N -- K_N"),
            constant("class A_N; K = :inherited; end; module M_N; K = V; class B < A_N; def f; K; end; end; end"
                    + " -- M_N::B.new.f"),
            constant("class A_N; K = V; def f; K; end; end; class B_N < A_N; K = :below; end -- B_N.new.f"),
            constant("class A_N; K = V; class << self; def f; proc { K }.call; end; end; end -- A_N.f"),
            constant("def f_N; K_N; end; K_N = V -- Object::K_N && f_N"),
            giving("module M_N; class A; end; end -- [M_N::A, M_N::A.name, M_N.to_s]", "[M_N::A, \"M_N::A\", \"M_N\"]"),
            giving("class A_N; end; module M_N; class A_N; end; end -- M_N::A_N.equal?(A_N)", "false"),
            giving("class A_N; end; B_N = A_N -- B_N", "A_N"),
            raising("module M_N; K_N = 1; end -- K_N", "NameError"),
            raising("module M_N; end -- M_N::K_N", "NameError"),
            giving("module M_N; end -- Object == include(M_N)", "true"),
            raising("Object::K_N", "NameError"),
            raising("class << Object.new; K_N; end", "NameError"),
            raising("K_N = 1 -- K_N::A", "TypeError"));

    private ClassForms() {}

    /** A constant is assigned once, so it holds a literal V instead of a hole, and the form stands at the root. */
    private static Form constant(String template) {
        return root(composer -> {
            Value value = new Value.Int(composer.draw().integer());
            return composer.write(value, template.replace("V", value.literal()));
        });
    }

    /** A chain of classes, and what one of them says of its place in it. */
    private static Term lineage(Composer composer) {
        int length = composer.draw().count(2, 8);
        int one = composer.dice().between(1, length - 1);
        int other = composer.dice().below(length);
        String questions = "[C#_N.class, C#_N.superclass, C#_N.new.kind_of?(C?_N), C#_N.new.instance_of?(C?_N)]";
        String answers = "[Class, C" + (one - 1) + "x_N, " + (other <= one) + ", " + (other == one) + "]";
        return composer.write(
                new Value.Word(answers),
                chain(length, level -> "") + " -- "
                        + questions.replace("C#", "C" + one + "x").replace("C?", "C" + other + "x"));
    }

    /** A chain of classes of which some override a method, each adding its level to what {@code super} gives. */
    private static Term overriding(Composer composer, String definition, String receiver) {
        int length = composer.draw().count(2, 8);
        List<Integer> levels = IntStream.range(1, length)
                .filter(level -> composer.dice().percent(60))
                .boxed()
                .toList();
        String classes = chain(
                length,
                level -> level == 0
                        ? definition + "; '0'; end; "
                        : levels.contains(level) ? definition + "; super() + '" + level + "'; end; " : "");
        return composer.write(
                new Value.Text(levels.stream().map(String::valueOf).collect(joining("", "0", ""))),
                classes + " -- C" + (length - 1) + "x_N" + receiver + ".f");
    }

    private static String chain(int length, IntFunction<String> body) {
        return IntStream.range(0, length)
                .mapToObj(level -> "class C" + level + "x_N" + (level == 0 ? "" : " < C" + (level - 1) + "x_N") + "; "
                        + body.apply(level) + "end")
                .collect(joining("; "));
    }
}
