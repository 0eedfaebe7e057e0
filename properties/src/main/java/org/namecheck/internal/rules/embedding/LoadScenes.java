package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.rules.embedding.Definition.ALL;
import static org.namecheck.internal.rules.embedding.Definition.WRAPPED;
import static org.namecheck.internal.rules.embedding.Definition.each;

import java.util.List;
import org.namecheck.internal.rules.embedding.Scene.Recipe;
import org.namecheck.internal.rules.embedding.Value.Raised;

/** Loading a file, plainly and wrapped. */
final class LoadScenes {
    private static final String FILE = "file_N.rb";

    static final List<Recipe> DEFINES = Series.joined(
            each(
                    ALL,
                    (stage, definition, value) -> stage.writes(FILE, definition.of(value))
                            .loads(FILE, false)
                            .later()
                            .sees(definition.probe, value)),
            List.of(
                    stage -> stage.writes(FILE, "def f_N; end")
                            .loads(FILE, false)
                            .sees("Object.new.f_N", new Raised("NoMethodError")),
                    stage -> stage.writes(FILE, "K_N = 1; def f_N; self; end; $g_N = f_N")
                            .does("class A_N; def f; load '" + FILE + "'; end; end; A_N.new.f")
                            .sees("[K_N, $g_N]", "[1, main]")));

    static final List<Recipe> LOCALS = List.of(
            stage -> stage.writes(FILE, "x_N = 1")
                    .loads(FILE, stage.draw.dice.percent(30))
                    .sees("x_N", Value.UNDEFINED_NAME),
            stage -> stage.writes(FILE, "x_N").eval("x_N = 1; load '" + FILE + "'", "", Value.UNDEFINED_NAME),
            stage -> stage.writes(FILE, "x_N = 2").eval("x_N = 1; load '" + FILE + "'; x_N", "", Value.of(1)),
            stage -> stage.writes(FILE, "x_N = 1")
                    .writes("other_N.rb", "x_N")
                    .loads(FILE, false)
                    .loads("other_N.rb", false, "", Value.UNDEFINED_NAME));

    static final List<Recipe> AGAIN = List.of(
            stage -> {
                stage.does("$n_N = 0")
                        .writes(FILE, "$n_N = $n_N + 1; p $n_N")
                        .loads(FILE, false, "1\n")
                        .then();
                int times = stage.draw.count(2, 4);
                for (int turn = 2; turn <= times; turn++) {
                    stage.loads(FILE, stage.draw.dice.percent(30), turn + "\n");
                }
            },
            stage -> stage.writes(FILE, "puts 'old'")
                    .loads(FILE, false, "old\n")
                    .then()
                    .later()
                    .writes(FILE, "puts 'new'")
                    .loads(FILE, false, "new\n"));

    static final List<Recipe> ERRORS = Series.joined(
            each(WRAPPED, (stage, definition, value) -> {
                Raised error = stage.draw.error();
                stage.writes(FILE, definition.of(value) + "; puts 'half'; " + error.literal() + "; puts 'rest'")
                        .loads(FILE, false, "half\n", error)
                        .sees(definition.probe, value);
            }),
            List.of(
                    stage -> stage.loads(FILE, stage.draw.dice.percent(50), "", new Raised("LoadError"))
                            .writes(FILE, "puts 'here'")
                            .loads(FILE, false, "here\n"),
                    stage -> stage.writes(FILE, "puts 'in'; load 'none_N.rb'")
                            .loads(FILE, false, "in\n", new Raised("LoadError"))));

    static final List<Recipe> HIDES = Series.joined(
            each(
                    WRAPPED,
                    (stage, definition, value) -> stage.writes(FILE, definition.of(value))
                            .loads(FILE, true)
                            .later()
                            .sees(definition.probe, definition.absent)),
            each(
                    WRAPPED,
                    (stage, definition, value) -> stage.does(definition.of(value))
                            .writes(FILE, definition.of(Value.NIL))
                            .loads(FILE, true)
                            .sees(definition.probe, value)));

    static final List<Recipe> ENDS_WITH_FILE = each(WRAPPED, (stage, definition, value) -> {
        Value outcome = stage.draw.dice.oneOf(Value.NIL, stage.draw.error());
        stage.writes(FILE, outcome.literal())
                .loads(FILE, true, "", outcome)
                .then()
                .writes("plain_N.rb", definition.of(value))
                .loads("plain_N.rb", false)
                .sees(definition.probe, value);
    });

    static final List<Recipe> FRESH = List.of(
            stage -> stage.writes(FILE, "class A_N; end; $old_N = $new_N; $new_N = A_N")
                    .loads(FILE, true)
                    .eval("$new_N.class", "", new Value.Word("Class"))
                    .then()
                    .loads(FILE, true)
                    .sees("$old_N.equal?($new_N)", "false"),
            stage -> {
                Definition definition = stage.draw.dice.pick(WRAPPED);
                stage.writes(FILE, definition.of(Value.of(1)))
                        .writes("other_N.rb", definition.probe)
                        .loads(FILE, true)
                        .later()
                        .loads("other_N.rb", true, "", definition.absent);
            });

    static final List<Recipe> SEES_ITSELF = Series.joined(
            each(
                    WRAPPED,
                    (stage, definition, value) -> stage.writes(
                                    FILE, definition.of(value) + "; p(" + definition.probe + ")")
                            .loads(FILE, true, value.literal() + "\n")),
            each(
                    WRAPPED,
                    (stage, definition, value) -> stage.writes(
                                    FILE,
                                    definition.of(value) + "; def show_N; p(" + definition.probe + "); end; show_N")
                            .loads(FILE, true, value.literal() + "\n")));

    static final List<Recipe> SHARES = Series.joined(
            each(
                    WRAPPED,
                    (stage, definition, value) -> stage.does(definition.of(value))
                            .writes(FILE, "p(" + definition.probe + ")")
                            .loads(FILE, true, value.literal() + "\n")),
            List.of(stage -> stage.does("$g_N = 1")
                    .writes(FILE, "$g_N = $g_N + 1")
                    .loads(FILE, true)
                    .sees("$g_N", "2")));

    static final List<Recipe> SELF = List.of(
            stage -> stage.does("$main_N = self")
                    .writes(FILE, "p(equal?($main_N)); p(self.class); p(self)")
                    .loads(FILE, true, "false\nObject\nmain\n"),
            stage -> {
                Value value = new Value.Int(stage.draw.integer());
                stage.does("@i_N = " + value.literal())
                        .writes(FILE, "p(@i_N); @i_N = :changed")
                        .loads(FILE, true, value.literal() + "\n")
                        .sees("@i_N", value);
            });

    private LoadScenes() {}
}
