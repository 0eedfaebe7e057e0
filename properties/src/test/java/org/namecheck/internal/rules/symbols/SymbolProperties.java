package org.namecheck.internal.rules.symbols;

import net.jqwik.api.ForAll;
import net.jqwik.api.Label;
import net.jqwik.api.Property;
import org.namecheck.internal.rules.RuleProperties;
import org.namecheck.internal.rules.Trial;

class SymbolProperties extends RuleProperties {
    @Property
    @Label("symbols.intern.same-name")
    void internSameName(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.intern.near-names")
    void internNearNames(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.intern.equal-hashes")
    void internEqualHashes(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.intern.many-names")
    void internManyNames(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.name.round-trip")
    void nameRoundTrip(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.name.never-changes")
    void nameNeverChanges(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.name.no-aliases")
    void nameNoAliases(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.buffer.name-copied")
    void bufferNameCopied(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.buffer.string-copied")
    void bufferStringCopied(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.buffer.fresh-string")
    void bufferFreshString(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.symbol.round-trip")
    void symbolRoundTrip(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.symbol.agrees-with-intern")
    void symbolAgreesWithIntern(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.symbol.never-truncated")
    void symbolNeverTruncated(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.symbol.refuses-empty-and-nul")
    void symbolRefusesEmptyAndNul(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.symbol.any-string")
    void symbolAnyString(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.scope.well-formed")
    void scopeWellFormed(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.scope.classic-odd-names")
    void scopeClassicOddNames(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.scope.modern-odd-names")
    void scopeModernOddNames(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.setter.either-order")
    void setterEitherOrder(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.setter.has-name")
    void setterHasName(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.layout.scope-bits")
    void layoutScopeBits(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.layout.one-counter")
    void layoutOneCounter(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.layout.setter-serial")
    void layoutSetterSerial(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.layout.operator-tokens")
    void layoutOperatorTokens(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.layout.aliases")
    void layoutAliases(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.number.has-its-name")
    void numberHasItsName(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.number.no-false-name")
    void numberNoFalseName(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.model.core")
    void modelCore(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.model.classic")
    void modelClassic(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("symbols.model.modern")
    void modelModern(@ForAll("cases") Trial trial) {
        holds(trial);
    }
}
