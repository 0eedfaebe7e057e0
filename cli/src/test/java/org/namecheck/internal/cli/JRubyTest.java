package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;

/** The adapter to JRuby, and what it finds. A runtime is slow to boot, so each test starts as few as it can. */
class JRubyTest {
    private static final Workshop WORKSHOP = new Workshop(System.getenv());

    /** Loads every confirmation in one process. */
    private static final List<String> CONFIRM_ALL =
            List.of("--disable-gems", "-W0", "-e", "Dir['./*.rb'].sort.each { |file| load file }");

    @TempDir
    Path folder;

    @Test
    void plainJRubyConfirmsEachFinding() {
        Runtimes.needTarget("jruby");
        List<String> java = new ArrayList<>(ShippedAdapter.find("jruby")
                .orElseThrow()
                .prepare()
                .apply(WORKSHOP)
                .command());
        java.set(java.size() - 1, "org.jruby.Main");
        assertThat(confirm(java))
                .containsExactly("Java::JavaLang::ArithmeticException", "2 1", "2", ":top", "false", "ASCII-8BIT");
    }

    @Test
    void cRubyHasNoneOfThem() {
        Runtimes.needProgram("ruby");
        assertThat(confirm(List.of("ruby"))).containsExactly("0", "2 2", "2", ":inherited", "true", "UTF-8");
    }

    @Test
    void everyOperationReachesTheRuntime() throws IOException {
        Runtimes.needTarget("jruby");
        Path transcript = Files.writeString(folder.resolve("operations.txt"), """
                begin "symbols"
                intern "a" "é"
                str_intern "b" "é="
                attrset "c" "a"
                same "b" "c" => true
                sym_to_s "b" => "é="
                id2name "b" => "é="
                end

                begin "embedding"
                init
                write_file "a.rb" "puts 'é'; END { puts 'end'; exit 7 }"
                load "a.rb" false => {"out":"é\\n"}
                eval_string "exit 3" => {"out":"","raised":"SystemExit"}
                eval_string "def f; f; end; f" => {"out":"","raised":"SystemStackError"}
                eval_string "[$!, 'é'.size]" => {"out":"","value":"[nil, 1]"}
                stop => {"out":"end\\n","status":7}
                end

                begin "embedding"
                run "p ARGV; trap('EXIT') { raise 'late' }" ["-v"] => {"out":"[\\"-v\\"]\\n","status":1}
                end
                """);
        Cli.run("replay", transcript, "--target", "jruby", "--timeout", "60s").exits(0);
    }

    private static Stream<String> confirm(List<String> ruby) {
        List<String> command =
                Stream.concat(ruby.stream(), CONFIRM_ALL.stream()).toList();
        return WORKSHOP.run(Cli.ROOT.resolve("adapters/confirmations/jruby"), command, "a confirmation failed")
                .lines();
    }
}
