package org.namecheck.internal.rules.table;

import static java.util.Objects.requireNonNull;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_IN_WALK;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.INSERTION_ORDER;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.READ_IN_SEARCH;
import static org.namecheck.internal.spec.table.TableOperation.READ_IN_WALK;
import static org.namecheck.internal.spec.table.TableOperation.THROW_IN_CALLBACK;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.Picker;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.table.During;
import org.namecheck.internal.spec.table.TableOperation;

/** How the arguments of {@code during} are drawn. Each suits those before it. */
final class CallbackCases {
    private CallbackCases() {}

    /** Returns one of those callbacks that the table has, and a key that it may be handed. */
    static List<Object> cue(Picker picker, During.Callback... wanted) {
        Dice dice = picker.dice;
        boolean custom = !picker.draft.held("modulus").isEmpty();
        List<During.Callback> possible = Stream.of(wanted)
                .filter(each -> each == During.Callback.VISIT
                        || (each == During.Callback.UPDATE ? dice.offers(UPDATE) : custom))
                .toList();
        During.Callback callback = possible.isEmpty() ? wanted[0] : dice.pick(possible);
        List<Object> stored = BulkCases.storedKeys(picker);
        boolean mustBeThere = callback == During.Callback.VISIT || callback == During.Callback.COMPARE;
        Object key = !stored.isEmpty() && (mustBeThere || dice.oneIn(2)) ? dice.pick(stored) : picker.any("key", 1L);
        return List.of(
                callback.toString(),
                callback == During.Callback.COMPARE ? requireNonNull(TableSettings.equalKey(picker.draft, key)) : key);
    }

    static Object request(Picker picker) {
        Dice dice = picker.dice;
        Object table = requireNonNull(picker.picked("table"));
        Object key = cued(picker, 1);
        if (isIn(During.Callback.VISIT, picker)) {
            List<Object> deleted = !dice.offers(DELETE_IN_WALK) || dice.oneIn(3)
                    ? List.of()
                    : dice.offers(INSERTION_ORDER) && dice.oneIn(2) ? BulkCases.keys(picker) : List.of(key);
            return FOREACH.call(
                            table,
                            deleted.stream()
                                    .map(each -> List.of(each, "delete"))
                                    .toList())
                    .request();
        }
        TableOperation search =
                isIn(During.Callback.UPDATE, picker) ? UPDATE : offered(dice, TableModel.SEARCHES.stream());
        return picker.draft.call(search, table, key).request();
    }

    /** Throws or asks, as the target allows. */
    static Object script(Picker picker) {
        Dice dice = picker.dice;
        boolean mayAsk = dice.offers(isIn(During.Callback.VISIT, picker) ? READ_IN_WALK : READ_IN_SEARCH);
        return dice.offers(THROW_IN_CALLBACK) && (!mayAsk || dice.oneIn(3)) ? During.THROW : questions(picker);
    }

    static Object questions(Picker picker) {
        return Stream.generate(() -> question(picker.draft, picker.dice, requireNonNull(picker.picked("table"))))
                .limit(picker.dice.between(1, 4))
                .filter(call -> call.flaw().isEmpty())
                .map(Call::request)
                .toList();
    }

    private static Call question(Draft draft, Dice dice, Object table) {
        TableOperation asking = offered(
                dice,
                Stream.of(TableOperation.values())
                        .filter(each -> each == FOREACH || (each.declaration().isQuery() && !each.looksInside())));
        return asking == FOREACH ? FOREACH.call(table, List.of()) : draft.call(asking, table);
    }

    private static TableOperation offered(Dice dice, Stream<TableOperation> operations) {
        return dice.pick(
                operations.filter(each -> each == LOOKUP || dice.offers(each)).toList());
    }

    private static boolean isIn(During.Callback callback, Picker picker) {
        return cued(picker, 0).equals(callback.toString());
    }

    /** A cue that was varied as any list is may have lost a part. */
    private static Object cued(Picker picker, int part) {
        return picker.picked("cue") instanceof List<?> cue && cue.size() == 2 ? cue.get(part) : 1L;
    }
}
