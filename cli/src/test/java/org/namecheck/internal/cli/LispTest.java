package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.spec.Unavailable;

/** The Common Lisp adapter, and what it finds. */
class LispTest {
    @TempDir
    Path folder;

    @Test
    void generatedCasesFindTheCellThatEclInheritsWrongly() throws IOException {
        Runtimes.needTarget("ecl");
        Runtimes.needTarget("sbcl");
        String rule = "slots.shared.inherited-cell";
        Cli.run("check", "--target", "ecl", "--only", rule, "--out", folder).exits(1);

        Path counterexample = folder.resolve("counterexamples/ecl/" + rule + ".txt");
        assertThat(Files.readAllLines(counterexample))
                .filteredOn(line -> line.startsWith("defclass"))
                .hasSize(4);
        Cli.run("replay", counterexample, "--target", "ecl").exits(1);
        Cli.run("replay", counterexample, "--target", "sbcl").exits(0);
    }

    @ParameterizedTest
    @CsvSource({
        "inherited-cell, ecl --norc --shell, A",
        "inherited-cell, sbcl --script, B",
        "inherited-cell, clisp -norc, B",
        "inherited-initform, ecl --norc --shell, (1 1)",
        "inherited-initform, sbcl --script, (2 3)",
        "inherited-initform, clisp -norc, (2 3)"
    })
    void plainLispConfirmsEachFinding(String finding, String lisp, String printed) {
        List<String> command = new ArrayList<>(List.of(lisp.split(" ", -1)));
        Runtimes.needProgram(command.get(0));
        command.add(finding + ".lisp");
        Path confirmations = Cli.ROOT.resolve("adapters/confirmations/ecl");
        assertThat(new Workshop(System.getenv()).run(confirmations, command, lisp + " failed"))
                .isEqualToIgnoringNewLines(printed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sbcl", "ecl", "clisp"})
    void namesMeanNothingToTheLisp(String lisp) throws IOException {
        Runtimes.needTarget(lisp);
        Path transcript = Files.writeString(folder.resolve("names.txt"), """
                begin "slots"
                defclass "t" "hash" [] [{"name":"NIL","initargs":["ALLOW-OTHER-KEYS"]},{"name":"TABLE","initargs":[]}]
                defclass "null" "hash" ["t"] [{"name":"nil","initargs":[]},{"name":"é😀 \\"\\\\\\n","initargs":[],"initform":-2}]
                precedence "null" => ["null","t"]
                make_instance "i" "null" [["ALLOW-OTHER-KEYS",1],["other",1]] => error "invalid-initarg"
                make_instance "j" "null" [["ALLOW-OTHER-KEYS",1]]
                describe "j" => {"NIL":1,"TABLE":null,"nil":null,"é😀 \\"\\\\\\n":-2}
                cells "j" => 2
                end
                """);
        Cli.run("replay", transcript, "--target", lisp).exits(0);
    }

    @Test
    void saysWhatToInstall() {
        ShippedAdapter sbcl = ShippedAdapter.find("sbcl").orElseThrow();
        assertThatThrownBy(() -> sbcl.prepare().apply(new Workshop(Map.of("PATH", folder.toString()))))
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining("apt-get install sbcl cl-closer-mop");

        Map<String, String> withoutCloserMop = Map.of("SBCL", "/bin/sh", "CLOSER_MOP", folder.toString());
        assertThatThrownBy(() -> sbcl.prepare().apply(new Workshop(withoutCloserMop)))
                .isInstanceOf(Unavailable.class)
                .hasMessageContainingAll(folder.toString(), "apt-get install cl-closer-mop");
    }
}
