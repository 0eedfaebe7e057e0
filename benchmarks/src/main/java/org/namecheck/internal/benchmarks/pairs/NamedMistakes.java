package org.namecheck.internal.benchmarks.pairs;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.Congruence;
import org.namecheck.internal.spec.table.TableOperation;

/** Four mistakes in tables that need two conditions, and that were chosen one by one and not drawn. */
final class NamedMistakes extends TableHistory {
    static final String SUBJECT = "mistake";

    private static final int BINS = 1024;

    /** How many of the keys that a table was given fall into its first bin, and into its last. */
    private final Map<Table, Integer> inFirstBin = new HashMap<>();

    private final Map<Table, Integer> inLastBin = new HashMap<>();
    private final Set<Table> grownWhileCrowded = new HashSet<>();
    private final Set<String> sparseCopies = new HashSet<>();
    private String handle = "";

    NamedMistakes(Binding reference) {
        super(reference);
        when(
                SUBJECT,
                "a table of strings keeps 15 bits of an index",
                () -> table().init.operation() == TableOperation.INIT_STRTABLE && table().peak > 1 << 15);
        when(SUBJECT, "a copy of a mostly deleted table loses an entry", () -> sparseCopies.contains(handle));
        when(SUBJECT, "growth drops entries that collide at both ends", () -> grownWhileCrowded.contains(table()));
        when(
                SUBJECT,
                "a large table loses an entry when it shrinks",
                () -> table().peak > 2048 && table().size > 0 && table().size * 10 <= table().peak);
    }

    @Override
    boolean note(Call call, Reply reply) {
        boolean isQuestion = super.note(call, reply);
        if (call.operation() == TableOperation.COPY && table().size >= 32 && table().added >= 4 * table().size) {
            sparseCopies.add(call.text(1));
        }
        handle = isQuestion ? call.text(0) : "";
        return isQuestion;
    }

    /** A table is taken to grow when its size reaches a power of two. */
    @Override
    void noteAdded(Object key) {
        super.noteAdded(key);
        Table table = table();
        if (key instanceof Long number) {
            boolean ownHash = table.init.operation() == TableOperation.INIT_TABLE;
            int bin = Math.floorMod(ownHash ? Congruence.of(table.init).hash(number) : number, BINS);
            int first = inFirstBin.merge(table, bin == 0 ? 1 : 0, Integer::sum);
            int last = inLastBin.merge(table, bin == BINS - 1 ? 1 : 0, Integer::sum);
            if (last >= 70 && first >= 50 && Long.bitCount(table.size) == 1) {
                grownWhileCrowded.add(table);
            }
        }
    }
}
