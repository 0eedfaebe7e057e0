package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.spec.Printable;

/** {@code --target st} on files with the traits of real ones. */
class StAdapterTest {
    @TempDir
    Path folder;

    private Path source;

    @BeforeEach
    void copyTheTable() throws IOException {
        Runtimes.needProgram("cc");
        Path original = Cli.ROOT.resolve("cli/src/test/resources/st/st.c");
        source = Files.copy(original, folder.resolve("st.c"));
        Files.copy(original.resolveSibling("st.h"), folder.resolve("st.h"));
    }

    @Test
    void suppliesWhatTheInterpreterWould() throws IOException {
        edit("st.h", text -> "#include \"ruby/defines.h\"\nRUBY_SYMBOL_EXPORT_BEGIN\n" + text);
        edit("st.c", text -> text.replace("#include \"st.h\"", """
                #include "config.h"
                #include "internal.h"
                _Static_assert(SIZEOF_VOIDP == sizeof(void *), "configured");
                """).replace("calloc(", "xcalloc("));

        assertThat(check(source.toString(), "table.copy.is-independent")).contains("1 hold", source.toString());
    }

    @Test
    void prefersTheUsersOwnHeaderAndAllocator() throws IOException {
        Files.writeString(
                folder.resolve("config.h"), "#define allocate xcalloc\nvoid *xcalloc(unsigned long, unsigned long);\n");
        Path more = Files.writeString(folder.resolve("more.c"), """
                #include <stdlib.h>
                int allocations;
                void *xcalloc(unsigned long n, unsigned long size) { return allocations++, calloc(n, size); }
                """);
        edit(
                "st.c",
                text -> "#include \"config.h\"\nextern int allocations;\n"
                        + text.replace("calloc(", "allocate(")
                                .replace("table->num_bins = 1;", "if (!allocations) abort();"));

        assertThat(check(source + ":" + more, "table.lookup.finds-inserted")).contains("1 hold");
        assertThatThrownBy(() -> check(source.toString(), "*")).hasMessageContaining("allocations");
        assertThatThrownBy(() -> check(source + ":absent.c", "*"))
                .hasMessageContaining("absent.c, which is not a file");
    }

    @Test
    void followsRenamedFunctionsAndOffersOnlyThoseThatLink() throws IOException {
        edit("st.c", text -> """
                #define OURS(name) our_##name
                #define st_insert OURS(insert)
                #define st_lookup our_lookup
                """ + text.replace("st_copy(", "duplicate(").replace("st_free_table(", "dispose("));

        assertThat(check(source.toString(), "table.lookup.finds-inserted,table.copy.is-independent"))
                .contains("1 hold", "1 unsupported")
                .contains("copy would unlock");
    }

    @Test
    void makesTablesOfIntegersWithTheOnlyConstructor() throws IOException {
        edit("st.h", text -> "#define ST_DATA_T_DEFINED\ntypedef char *st_data_t;\n" + text);
        edit("st.c", text -> text.replace("st_init_table(", "make(").replace("st_init_numtable", "make_numbers"));

        assertThat(check(source.toString(), "table.lookup.finds-inserted")).contains("1 hold");
    }

    @Test
    void showsTheFirstErrorAfterManyWarnings() throws IOException {
        edit("st.c", text -> text + "#warning noise\n".repeat(40) + "int first(void) { return undeclared; }\n");

        assertThatThrownBy(() -> check(source.toString(), "*"))
                .hasMessageContainingAll("did not compile", "undeclared")
                .hasMessageNotContaining("noise");
    }

    private void edit(String file, UnaryOperator<String> change) throws IOException {
        Files.writeString(folder.resolve(file), change.apply(Files.readString(folder.resolve(file))));
    }

    private String check(String files, String rules) {
        Workshop workshop = new Workshop(Map.of(
                "PATH",
                System.getenv("PATH"),
                "NAMECHECK_CACHE",
                folder.resolve("cache").toString(),
                "CFLAGS",
                "-O0",
                "ST_C",
                files));
        String adapter = Printable.command(ShippedAdapter.find("st")
                .orElseThrow()
                .prepare()
                .apply(workshop)
                .command());
        return Cli.run("check", "--exec", adapter, "--only", rules, "--format", "json", "--out", folder.resolve("out"))
                .exits(0)
                .out();
    }
}
