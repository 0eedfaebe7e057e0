package org.namecheck.internal.rules.table;

import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.Picker;
import org.namecheck.internal.spec.table.TableOperation;

/** What the generator needs for the operations on many entries: lists of keys, and more tables than one. */
final class BulkCases {
    private BulkCases() {}

    /** Returns the near keys or any share of those held, in their order or in any, and sometimes with one twice. */
    static List<Object> keys(Picker picker) {
        Dice dice = picker.dice;
        List<Object> held = picker.draft.held("key");
        List<Object> keys = picker.nearby("key");
        if (keys.isEmpty()) {
            int count = dice.oneIn(2) ? dice.skewed(0, held.size()) : dice.between(0, held.size());
            int from = dice.between(0, held.size() - count);
            keys = new ArrayList<>(dice.oneIn(2) ? held.subList(from, from + count) : dice.some(count, held));
        }
        if (!keys.isEmpty() && dice.oneIn(4)) {
            keys.add(dice.pick(keys));
        }
        return keys;
    }

    /** Some stored keys become keys that are absent, or take each other's places, or one becomes its neighbour. */
    static List<List<Object>> keyChanges(Picker picker) {
        Dice dice = picker.dice;
        List<Object> stored = storedKeys(picker);
        if (stored.size() > 1 && dice.oneIn(3)) {
            int at = dice.below(stored.size() - 1);
            return List.of(dice.shuffled(stored.subList(at, at + 2)));
        }
        List<Object> from = dice.some(dice.skewed(1, Math.max(1, stored.size())), stored);
        List<Object> to = new ArrayList<>(from);
        picker.draft.held("key").stream()
                .filter(key -> !stored.contains(key))
                .limit(4)
                .forEach(to::add);
        List<Object> shuffled = dice.shuffled(to);
        List<List<Object>> changes = new ArrayList<>();
        from.forEach(key -> changes.add(List.of(key, shuffled.get(changes.size()))));
        return changes;
    }

    /** Returns the keys of the table that the picker has chosen, in their order. */
    static List<Object> storedKeys(Picker picker) {
        return items(picker.draft, String.valueOf(picker.picked("table"))).stream()
                .map(Item::key)
                .toList();
    }

    /**
     * If the target has calls on two tables, makes one that is no copy of the first. It has any share of the keys, or else
     * the first one's entries in another order, of which one may differ.
     */
    static void secondTable(Draft draft) {
        Dice dice = draft.dice;
        if (Stream.of(TableOperation.values()).noneMatch(each -> each.takesTwoTables() && dice.offers(each))) {
            return;
        }
        TableModel model = (TableModel) draft.model();
        model.lastInit().ifPresent(init -> draft.add(init.with(0, "u")));
        List<Item> first = items(draft, "t");
        boolean alike = !first.isEmpty() && dice.oneIn(2);
        if (alike) {
            dice.<Item>shuffled(first).forEach(item -> draft.add(INSERT.call("u", item.key(), item.value())));
        }
        List<Object> held = draft.held("key");
        dice.<Object>some(dice.between(0, alike ? 1 : held.size()), held)
                .forEach(key -> draft.add(draft.call(INSERT, "u", key)));
    }

    private static List<Item> items(Draft draft, String handle) {
        ModelTable table = ((TableModel) draft.model()).table(handle);
        return table != null && table.contents instanceof ListedContents listed
                ? List.copyOf(listed.items())
                : List.of();
    }

    /** Keeps a copy before each change, which is mostly to the newest version. In the end all versions are asked. */
    static void versions(Draft draft, List<TableOperation> changes) {
        Dice dice = draft.dice;
        List<TableOperation> offered = changes.stream().filter(dice::offers).toList();
        List<String> versions = new ArrayList<>(List.of("t"));
        String current = "t";
        for (int left = dice.between(3, 24); left > 0; left--) {
            current = dice.oneIn(5) ? dice.pick(versions) : current;
            String copy = "v" + versions.size();
            if (draft.add(COPY.call(current, copy))) {
                versions.add(copy);
                current = dice.oneIn(2) ? current : copy;
            }
            for (TableOperation change : Collections.nCopies(dice.skewed(1, 4), dice.pick(offered))) {
                draft.add(draft.call(change, current));
            }
        }
        for (String version : versions) {
            draft.addAll(List.of(NUM_ENTRIES.call(version), FOREACH.call(version, List.of())));
            dice.<Object>some(24, draft.held("key")).forEach(key -> draft.add(LOOKUP.call(version, key)));
        }
    }
}
