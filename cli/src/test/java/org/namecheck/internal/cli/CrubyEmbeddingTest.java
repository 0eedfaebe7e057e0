package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.spec.wire.Launch;

/** The processes and files behind {@code cruby}'s embedding. */
@Timeout(120)
class CrubyEmbeddingTest {
    private static final String SPINNING = """
            ["begin","embedding"]
            ["write_file","spin.rb","while true; end"]
            ["init"]
            ["load","spin.rb",false]
            """;

    @TempDir
    Path temporary;

    @BeforeEach
    void needRuby() {
        Runtimes.needTarget("cruby");
    }

    @Test
    void survivesTheDeathOfAnInterpreterAndStartsAfterTheOtherComponents() throws IOException {
        Path transcript = Files.writeString(temporary.resolve("cases.txt"), """
                begin "symbols"
                intern "a" "each"
                end

                begin "embedding"
                write_file "old.rb" "$g = 1"
                init
                load "old.rb" false => {"out":""}
                eval_string "exit!" => error "crashed"
                end

                begin "embedding"
                init
                eval_string "$g" => {"out":"","value":"nil"}
                load "old.rb" false => {"out":"","raised":"LoadError"}
                eval_string "while true; puts 'x' * 100000; end" => error "crashed"
                end
                """);
        assertThat(Cli.run("replay", transcript, "--target", "cruby").exits(0).out())
                .contains("no difference");
    }

    @Test
    void leavesNothingWhenItIsKilled() throws Exception {
        leavesNothing(adapter -> adapter.toHandle().destroyForcibly());
    }

    @Test
    void leavesNothingWhenItsWholeTreeIsKilled() throws Exception {
        leavesNothing(adapter -> {
            List<ProcessHandle> children = adapter.descendants().toList();
            adapter.toHandle().destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        });
    }

    @Test
    void leavesNothingWhenTheHarnessGoesAway() throws Exception {
        leavesNothing(adapter -> adapter.getInputStream().close());
    }

    private interface Mishap {
        void befall(Process adapter) throws IOException;
    }

    private void leavesNothing(Mishap mishap) throws Exception {
        Launch launch = ShippedAdapter.find("cruby").orElseThrow().prepare().apply(new Workshop(System.getenv()));
        ProcessBuilder builder = new ProcessBuilder(launch.command()).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("TMPDIR", temporary.toString());
        Process adapter = builder.start();
        try {
            adapter.getOutputStream().write(SPINNING.getBytes(UTF_8));
            adapter.getOutputStream().flush();
            assertThat(adapter.inputReader(UTF_8).lines().limit(3)).containsOnly("{\"ok\":null}");
            ProcessHandle interpreter = adapter.children().findFirst().orElseThrow();
            assertThat(temporary).isNotEmptyDirectory();

            mishap.befall(adapter);

            adapter.waitFor();
            // A dead process that nobody has reaped yet still counts as alive, but has no command.
            while (interpreter.info().command().isPresent()
                    || requireNonNull(temporary.toFile().list()).length > 0) {
                Thread.sleep(20);
            }
        } finally {
            adapter.destroyForcibly();
        }
    }
}
