package org.namecheck.internal.rules.table;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.GeneralRules;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.table.TableOperation;

/** The rules of {@code specs/rules/table.md}. */
public final class TableRules {
    /** The call found its key, or, if it is a walk, an instruction of its plan ran. */
    static final BiPredicate<TableModel, Call> HIT = (model, call) -> model.last().hit;

    private TableRules() {}

    public static List<Rule> all() {
        return Stream.of(
                        EntryRules.all(),
                        StructureRules.all(),
                        ExtendedRules.all(),
                        BulkRules.all(),
                        ThreadRules.all(),
                        ClassicTableRules.all(),
                        ModernTableRules.all())
                .flatMap(List::stream)
                .toList();
    }

    /** Starts a rule on the model of that profile. */
    static ModelRule<TableModel> rule(String id, Profile profile, Capability... needs) {
        return ModelRule.onOffer("table." + id, offer -> TableModel.of(profile, offer))
                .needs(needs)
                .in(TableSettings.SMALL);
    }

    /** Starts the rule that holds long mixed cases to the whole model of a profile. */
    static ModelRule<TableModel> mixed(String id, Profile profile, TableOperation... needs) {
        ModelRule<TableModel> rule = ModelRule.onOffer(
                        "table." + id,
                        offer -> TableModel.of(profile, offer)
                                .withInsertionOrder(offer.has(TableOperation.INSERTION_ORDER)))
                .needs(needs)
                .mayUse(TableOperation.values())
                .countsWhen(HIT);
        new GeneralRules(rule, TableSettings.EVERYTHING, TableSettings.SCENE).mixed();
        return rule;
    }

    /**
     * All those have happened to the call's table. This names a rule's subject, and never what it judges: otherwise the
     * shrinker would have to keep a call that has nothing to do with the failure.
     */
    static BiPredicate<TableModel, Call> after(TableSituation first, TableSituation... others) {
        Set<TableSituation> all = EnumSet.of(first, others);
        return (model, call) -> model.last().history().containsAll(all);
    }

    /** The call's table has at some time held more entries than that. */
    static BiPredicate<TableModel, Call> heldOver(int entries) {
        return (model, call) -> model.last().peak > entries;
    }

    /** The case has used that operation. */
    static BiPredicate<TableModel, Call> using(TableOperation operation) {
        return (model, call) -> model.hasUsed(operation);
    }
}
