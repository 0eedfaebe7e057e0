package org.namecheck.internal.rules.symbols;

import static org.namecheck.internal.spec.symbols.SymbolOperation.ATTRSET;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SCOPE;
import static org.namecheck.internal.spec.symbols.SymbolOperation.STR_INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_TO_S;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.Family;
import org.namecheck.internal.rules.GeneralRules;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.NameFamily;
import org.namecheck.internal.rules.Quantity;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.spec.Call;

/** What the general generator is told of symbols. No change flips an answer here, so fewer of its rules apply. */
final class SymbolSettings {
    /** A runtime may know these without its table, and take a name that looks much the same for one of them. */
    private static final List<String> RESERVED = Spellings.words(
                    "alias and begin break case class def do else elsif end ensure false for if in initialize module new next nil"
                            + " not or redo rescue retry return self super then true undef unless until when while yield")
            .stream()
            .flatMap(word -> Stream.of(
                    word,
                    word.substring(0, word.length() / 2) + "q" + word.substring(word.length() / 2 + 1),
                    word + "q"))
            .toList();

    private static final List<String> KINDS = List.of("k%s", "k%s=", "K%s", "@k%s", "k%s?", "$k%s", "@@k%s");

    private static final List<Family> FAMILIES = List.of(
            new Family("names of each scope", 1 << 10, draft -> {
                String stem = draft.dice.oneOf(
                        "", "_" + draft.dice.draw(SymbolNames.LOCAL).substring(0, 3));
                return index -> KINDS.get(index % KINDS.size()).formatted(stem + index / KINDS.size());
            }),
            new Family("any names", 1 << 12, draft -> index -> draft.dice.draw(SymbolNames.ANY)),
            new Family("reserved words", 128, draft -> index -> RESERVED.get(index % RESERVED.size())),
            // The bytes of these pass a boundary while their characters do not.
            new Family(
                    "wide characters",
                    256,
                    NameFamily.VERY_LONG
                            .setup()
                            .andThen(names ->
                                    index -> names.apply(index).toString().replace('w', 'é'))),
            NameFamily.VERY_LONG,
            NameFamily.OF_EACH_LENGTH,
            NameFamily.SHORT,
            NameFamily.COLLIDING);

    /**
     * A table may keep colliding names apart and short ones in their IDs, and must still hold 2^16 others. Their length
     * changes now and then, since names of one length could step over every boundary of an arena. A few are of any kind.
     */
    private static final Family MANY = new Family("names", (1 << 16) + 2 * NameFamily.ENOUGH_TO_GROW, draft -> {
        IntFunction<Object> colliding = NameFamily.COLLIDING.setup().apply(draft);
        return index -> index < NameFamily.ENOUGH_TO_GROW
                ? colliding.apply(index)
                : index % 24 == 0
                        ? draft.dice.draw(SymbolNames.ANY)
                        : "plain_name" + "_".repeat((index >> 13) % 4) + index;
    });

    /** A crowd of names with one hash can fill what a young table keeps for collisions, and only a young one. */
    static final List<Family> FROM_THE_START = Stream.concat(
                    Stream.of(MANY), Stream.of(NameFamily.values()).map(NameFamily::alone))
            .toList();

    private static final Setting EVERYTHING = new Setting()
            .naming(FAMILIES)
            .hottest(INTERN, ID2NAME, SYM_TO_S)
            .counting(List.of(new Quantity("names", 1 << 17, SymbolSettings::names)))
            .draws(
                    "number",
                    picker -> SymbolScript.guessSerial(
                                            picker.dice,
                                            picker.draft.held("symbol").size())
                                    * 8L
                            + picker.dice.below(8))
            .draws(
                    "bytes",
                    picker -> Encodings.hex(picker.any("name", "a").toString()) + picker.dice.oneOf("61", "c3a9"))
            .draws("encoding", picker -> picker.dice.pick(Encodings.ALL));

    private SymbolSettings() {}

    static GeneralRules rules(ModelRule<SymbolModel> general) {
        return new GeneralRules(general, EVERYTHING, new Quantity("scene", 256, SymbolSettings::scene));
    }

    /** A few names that are easily confused, of which some are interned. */
    private static IntFunction<Member> scene(Draft draft) {
        Dice dice = draft.dice;
        SymbolNames names = new SymbolNames(dice);
        String base = dice.draw(SymbolNames.LOCAL_OR_CONST);
        Stream.of(
                        List.of(base, base + "=", dice.draw(SymbolNames.ANY), dice.draw(SymbolNames.ODD)),
                        dice.some(4, names.nearlyEqual()),
                        dice.some(2, names.emptyOrNul()),
                        dice.some(1, Spellings.ALIASES.keySet()))
                .flatMap(List::stream)
                .forEach(name -> draft.hold("name", name));
        dice.shuffled(List.of(INTERN, STR_INTERN)).forEach(operation -> draft.addEach(operation, 4));
        return names(draft);
    }

    /** Some have setters. Each name is also sent down another path that reads it. */
    private static IntFunction<Member> names(Draft draft) {
        Dice dice = draft.dice;
        return index -> {
            String symbol = "s" + index;
            Object name = draft.name(index);
            Call intern = INTERN.call(symbol, name);
            Call other = dice.oneOf(
                    SCOPE.call(symbol),
                    SYM_TO_S.call(symbol),
                    STR_INTERN.call(symbol, name),
                    INTERN.call(symbol, name + "="));
            boolean hasSetter = dice.oneIn(3);
            return new Member(
                    hasSetter ? List.of(intern, ATTRSET.call("a" + index, symbol)) : List.of(intern),
                    List.of(ID2NAME.call(symbol), intern, hasSetter ? ID2NAME.call("a" + index) : other));
        };
    }
}
