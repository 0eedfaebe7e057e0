package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.ordered;

import java.util.List;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.KeyType;
import org.namecheck.internal.reference.table.OrderedTable;

/** Faults in how the ordered table hashes a key and reads its bins. */
final class ProbeFaults {
    static final List<Fault> ALL = List.of(
            ordered(
                    "case-fold-by-words-misses-z",
                    "keys.may-ignore-case",
                    "The hash folds eight bytes at a time, and there stops one short of Z.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        protected int doHash(Object key) {
                            int at = kind == KeyType.CASELESS ? key.toString().indexOf('Z') : -1;
                            return super.doHash(key)
                                    + (at >= 0 && at < (key.toString().length() & -8) ? 1 : 0);
                        }
                    }),
            ordered(
                    "sparse-bins-signed",
                    "width.any-size",
                    "Consecutive keys need no bins. For others a 16-bit bin is read as signed, which spoils the 32,768th.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        protected int find(int hash, Object key) {
                            int at = super.find(hash, key);
                            boolean signed = entries.length == 1 << 15 && at == Short.MAX_VALUE && !isHole(0);
                            return signed
                                            && key instanceof Long last
                                            && !entry(0).key().equals(last - at)
                                    ? -1
                                    : at;
                        }
                    }));

    private ProbeFaults() {}
}
