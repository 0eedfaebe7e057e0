package org.namecheck.internal.rules.modules;

import static java.util.Objects.requireNonNull;
import static org.namecheck.internal.rules.modules.Visibility.*;
import static org.namecheck.internal.rules.modules.Visibility.BEYOND_IMPORT;
import static org.namecheck.internal.rules.modules.Visibility.BEYOND_PARENT;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_ANCESTOR;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.OWN;
import static org.namecheck.internal.rules.modules.Visibility.PRIVATE;
import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_ALL;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.spec.Call;

/**
 * A graph built around one module, the user, so that a name can be put where its search will see it in a chosen way. A
 * free graph seldom holds, say, an export two steps up an import's list that competes with an ancestor's binding.
 */
final class Neighbourhood {
    private final Dice dice;
    private final ModuleScript script;
    private final String user;
    private final List<Call> links = new ArrayList<>();
    private final Map<Visibility, List<String>> places = new EnumMap<>(Visibility.class);

    /** Makes only the kinds of neighbour that these visibilities need, and the user's imports. */
    private Neighbourhood(Dice dice, Collection<Visibility> wanted) {
        this.dice = dice;
        script = new ModuleScript(dice, 1, dice.between(5, 8));
        user = script.lastModule();
        places.put(OWN, List.of(user));
        List<String> imports = addPlaces(IMPORTED, dice.between(2, 4));
        if (wanted.contains(IMPORTED_ANCESTOR) || wanted.contains(PRIVATE)) {
            dice.<String>some(dice.between(1, 2), imports).forEach(module -> giveAncestors(module, IMPORTED_ANCESTOR));
        }
        if (wanted.contains(BEYOND_IMPORT)) {
            addPlaces(BEYOND_IMPORT, 2).forEach(far -> links.add(IMPORT.call(dice.<String>pick(imports), far)));
        }
        if (Stream.of(INHERITED, INHERITED_PHANTOM, BEYOND_PARENT).anyMatch(wanted::contains)) {
            giveAncestors(user, INHERITED);
        }
        if (wanted.contains(BEYOND_PARENT)) {
            addPlaces(BEYOND_PARENT, 2)
                    .forEach(far -> links.add(IMPORT.call(dice.<String>pick(places(INHERITED)), far)));
        }
        dice.<String>shuffled(imports).forEach(module -> links.add(IMPORT.call(user, module)));
    }

    /** Returns a generator in which each name is seen from the user in one of these ways. */
    static Function<Dice, List<Call>> lookups(List<List<Visibility>> placements) {
        return dice -> {
            Neighbourhood around = placed(dice, placements);
            return around.script.lookups(List.of(around.user), false).calls();
        };
    }

    /** Returns a generator of call sites in the user, for names that it sees in one of these ways. */
    static Function<Dice, List<Call>> sites(List<List<Visibility>> placements) {
        return dice -> {
            Neighbourhood around = placed(dice, placements);
            return around.script.sitesIn(around.user).runSites().runSites().calls();
        };
    }

    /** Returns the setting that starts with such a graph. */
    static Setting setting(List<List<Visibility>> placements) {
        return ModuleSettings.from(dice -> placed(dice, placements).script.calls());
    }

    private static Neighbourhood placed(Dice dice, List<List<Visibility>> placements) {
        Neighbourhood around = of(dice, placements);
        around.bindings(placements).forEach(around.script::addAll);
        around.script.addAll(around.links);
        return around;
    }

    static Function<Dice, List<Call>> lookups(Visibility... placement) {
        return lookups(List.of(List.of(placement)));
    }

    /**
     * Returns a generator that reaches these placements a few bindings and links at a time, in any order.
     *
     * @param between what happens after each round of changes, given the user
     */
    static Function<Dice, List<Call>> inRounds(
            List<List<Visibility>> placements, BiConsumer<ModuleScript, String> between) {
        return dice -> {
            Neighbourhood around = of(dice, placements);
            List<List<Call>> changes = dice.shuffled(around.bindings(placements));
            for (Call link : around.links) {
                changes.add(dice.percent(70) ? 0 : dice.below(changes.size()), List.of(link));
            }
            int rounds = 3;
            for (int round = 0; round < rounds; round++) {
                changes.subList(share(changes, round, rounds), share(changes, round + 1, rounds))
                        .forEach(around.script::addAll);
                between.accept(around.script, around.user);
            }
            return around.script.calls();
        };
    }

    /** Some of the user's neighbours export everything, before their definitions or after. */
    static List<Call> exportingAll(Dice dice) {
        List<List<Visibility>> placements = List.of(List.of(PRIVATE), List.of(PRIVATE), List.of(BEYOND_IMPORT));
        Neighbourhood around = of(dice, placements);
        List<List<Call>> changes = around.bindings(placements);
        around.script.modules().stream()
                .filter(module -> dice.percent(50))
                .forEach(module -> changes.add(List.of(EXPORT_ALL.call(module))));
        dice.<List<Call>>shuffled(changes).forEach(around.script::addAll);
        return around.script
                .addAll(around.links)
                .lookups(List.of(around.user), false)
                .calls();
    }

    /** The first round is the largest, since it holds most of the links. */
    private static int share(List<?> changes, int round, int rounds) {
        return round == 0 ? 0 : changes.size() * (round + 1) / (rounds + 1);
    }

    private static Neighbourhood of(Dice dice, List<List<Visibility>> placements) {
        return new Neighbourhood(dice, placements.stream().flatMap(List::stream).toList());
    }

    /** Gives the module a chain of ancestors, or several parents. */
    private void giveAncestors(String module, Visibility visibility) {
        List<String> ancestors = addPlaces(visibility, dice.between(2, 3));
        if (dice.percent(40)) {
            links.add(EXTEND.call(module, ancestors));
            return;
        }
        for (int i = 1; i <= ancestors.size(); i++) {
            links.add(EXTEND.call(i < ancestors.size() ? ancestors.get(i) : module, List.of(ancestors.get(i - 1))));
        }
    }

    private List<String> addPlaces(Visibility visibility, int count) {
        List<String> made = Stream.generate(script::newModule).limit(count).toList();
        places.computeIfAbsent(visibility, first -> new ArrayList<>()).addAll(made);
        return made;
    }

    private List<String> places(Visibility visibility) {
        return switch (visibility) {
            case OWN_PHANTOM -> places(OWN);
            case INHERITED_PHANTOM -> places(INHERITED);
            case IMPORTED_PHANTOM -> places(IMPORTED);
            case PRIVATE -> places(dice.percent(65) ? IMPORTED : IMPORTED_ANCESTOR);
            default -> requireNonNull(places.get(visibility));
        };
    }

    /** Returns the calls that make each binding. */
    private List<List<Call>> bindings(List<List<Visibility>> placements) {
        List<List<Call>> bindings = new ArrayList<>();
        for (String name : script.names()) {
            Set<String> taken = new HashSet<>();
            for (Visibility visibility : dice.<List<Visibility>>pick(placements)) {
                dice.<String>shuffled(places(visibility)).stream()
                        .filter(taken::add)
                        .findFirst()
                        .ifPresent(module -> bindings.add(binding(module, name, visibility)));
            }
        }
        return bindings;
    }

    private List<Call> binding(String module, String name, Visibility visibility) {
        if (visibility.isPhantom()) {
            return List.of(EXPORT.call(module, name));
        }
        Call define = DEFINE.call(module, name, script.newValue());
        boolean isPrivate =
                visibility == PRIVATE || ((visibility == OWN || visibility == INHERITED) && dice.percent(50));
        return isPrivate ? List.of(define) : List.of(define, EXPORT.call(module, name));
    }
}
