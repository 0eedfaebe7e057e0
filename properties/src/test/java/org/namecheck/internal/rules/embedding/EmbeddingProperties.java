package org.namecheck.internal.rules.embedding;

import net.jqwik.api.ForAll;
import net.jqwik.api.Label;
import net.jqwik.api.Property;
import org.namecheck.internal.rules.RuleProperties;
import org.namecheck.internal.rules.Trial;

class EmbeddingProperties extends RuleProperties {
    @Property
    @Label("embedding.boot.class-hierarchy")
    void bootClassHierarchy(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.boot.metaclass-chain")
    void bootMetaclassChain(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.boot.refuses-misuse")
    void bootRefusesMisuse(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.integers")
    void evalIntegers(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.strings")
    void evalStrings(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.arrays")
    void evalArrays(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.output")
    void evalOutput(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.variables")
    void evalVariables(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.branches")
    void evalBranches(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.methods")
    void evalMethods(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.blocks")
    void evalBlocks(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.exceptions")
    void evalExceptions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.dispatch")
    void evalDispatch(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.constants")
    void evalConstants(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.compile.layout")
    void compileLayout(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.compile.rejects-bad-source")
    void compileRejectsBadSource(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.compile.before-run")
    void compileBeforeRun(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.compile.defines-nothing")
    void compileDefinesNothing(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.state.persists")
    void statePersists(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.error.reaches-host")
    void errorReachesHost(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.error.keeps-effects")
    void errorKeepsEffects(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.load.defines-globally")
    void loadDefinesGlobally(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.load.isolates-locals")
    void loadIsolatesLocals(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.load.runs-again")
    void loadRunsAgain(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.load.reports-errors")
    void loadReportsErrors(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.wrap.hides-definitions")
    void wrapHidesDefinitions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.wrap.ends-with-file")
    void wrapEndsWithFile(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.wrap.fresh-module")
    void wrapFreshModule(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.wrap.sees-own-definitions")
    void wrapSeesOwnDefinitions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.wrap.shares-top-level")
    void wrapSharesTopLevel(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.wrap.copies-main")
    void wrapCopiesMain(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.only-when-asked")
    void teardownOnlyWhenAsked(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.last-in-first-out")
    void teardownLastInFirstOut(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.end-once-per-site")
    void teardownEndOncePerSite(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.at-exit-per-call")
    void teardownAtExitPerCall(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.survives-errors")
    void teardownSurvivesErrors(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.last-trap-only")
    void teardownLastTrapOnly(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.runs-finalizers")
    void teardownRunsFinalizers(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.finalizers-last")
    void teardownFinalizersLast(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.finalize-runs-all")
    void teardownFinalizeRunsAll(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.threads.take-turns")
    void threadsTakeTurns(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.threads.stop-kills")
    void threadsStopKills(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.threads.finalize-spares")
    void threadsFinalizeSpares(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.main.arguments")
    void mainArguments(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.main.compiles-first")
    void mainCompilesFirst(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.main.exit-status")
    void mainExitStatus(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.main.tears-down")
    void mainTearsDown(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.stack.holds-1700-calls")
    void stackHolds1700Calls(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.stack.overflow-recovers")
    void stackOverflowRecovers(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.stack.tail-calls")
    void stackTailCalls(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.stack.only-tail-calls")
    void stackOnlyTailCalls(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.template.fills-keys")
    void templateFillsKeys(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.model.sessions")
    void modelSessions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.boot.classic-root")
    void bootClassicRoot(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.state.classic-locals")
    void stateClassicLocals(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.classic-definitions")
    void evalClassicDefinitions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.wrap.classic-reach")
    void wrapClassicReach(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.stack.classic-overflow")
    void stackClassicOverflow(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.classic-order")
    void teardownClassicOrder(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.classic-late-handlers")
    void teardownClassicLateHandlers(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.classic-wrapped-end")
    void teardownClassicWrappedEnd(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.classic-status")
    void teardownClassicStatus(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.model.classic-sessions")
    void modelClassicSessions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.tree.follows-source")
    void treeFollowsSource(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.tree.runs-nothing")
    void treeRunsNothing(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.boot.modern-root")
    void bootModernRoot(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.state.modern-locals")
    void stateModernLocals(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.modern-definitions")
    void evalModernDefinitions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.wrap.modern-reach")
    void wrapModernReach(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.stack.modern-overflow")
    void stackModernOverflow(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.modern-order")
    void teardownModernOrder(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.modern-late-handlers")
    void teardownModernLateHandlers(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.modern-wrapped-end")
    void teardownModernWrappedEnd(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.teardown.modern-status")
    void teardownModernStatus(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.model.modern-sessions")
    void modelModernSessions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("embedding.eval.modern-library")
    void evalModernLibrary(@ForAll("cases") Trial trial) {
        holds(trial);
    }
}
