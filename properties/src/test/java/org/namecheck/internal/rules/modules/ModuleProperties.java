package org.namecheck.internal.rules.modules;

import net.jqwik.api.ForAll;
import net.jqwik.api.Label;
import net.jqwik.api.Property;
import org.namecheck.internal.rules.RuleProperties;
import org.namecheck.internal.rules.Trial;

class ModuleProperties extends RuleProperties {
    @Property
    @Label("modules.make.fresh")
    void makeFresh(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.make.exists")
    void makeExists(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.define.own-table")
    void defineOwnTable(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.define.any-value")
    void defineAnyValue(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.define.replaces")
    void defineReplaces(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.own-before-imports")
    void searchOwnBeforeImports(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.own-before-parents")
    void searchOwnBeforeParents(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.imports-before-parents")
    void searchImportsBeforeParents(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.import-ancestors")
    void searchImportAncestors(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.parents")
    void searchParents(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.not-parents-imports")
    void searchNotParentsImports(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.stay-in-module")
    void searchStayInModule(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.shared-ancestor")
    void searchSharedAncestor(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.many-modules")
    void searchManyModules(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.miss-not-kept")
    void searchMissNotKept(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.search.hit-not-kept")
    void searchHitNotKept(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.import.shows-exports")
    void importShowsExports(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.import.latest-first")
    void importLatestFirst(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.import.again")
    void importAgain(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.import.not-transitive")
    void importNotTransitive(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.import.live")
    void importLive(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.import.no-module")
    void importNoModule(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.import.cycles")
    void importCycles(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.export.private-hidden")
    void exportPrivateHidden(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.export.private-hides-nothing")
    void exportPrivateHidesNothing(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.export.before-define")
    void exportBeforeDefine(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.export.survives-redefinition")
    void exportSurvivesRedefinition(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.export.all")
    void exportAll(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.export.all-only-own")
    void exportAllOnlyOwn(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.extend.c3")
    void extendC3(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.extend.diamond")
    void extendDiamond(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.extend.inconsistent")
    void extendInconsistent(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.extend.failure-changes-nothing")
    void extendFailureChangesNothing(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.extend.replaces")
    void extendReplaces(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.extend.snapshot")
    void extendSnapshot(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.set.assigns-found")
    void setAssignsFound(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.set.unbound")
    void setUnbound(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.site.resolves")
    void siteResolves(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.site.lazy")
    void siteLazy(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.site.retries-miss")
    void siteRetriesMiss(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.site.keeps-location")
    void siteKeepsLocation(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.site.sees-new-value")
    void siteSeesNewValue(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.phantom.own-hides-nothing")
    void phantomOwnHidesNothing(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.phantom.cycles-end")
    void phantomCyclesEnd(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.phantom.own-comes-last")
    void phantomOwnComesLast(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.phantom.import-passed-over")
    void phantomImportPassedOver(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.phantom.ancestor-hides")
    void phantomAncestorHides(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.phantom.set-binds")
    void phantomSetBinds(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.phantom.site-keeps")
    void phantomSiteKeeps(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.parallel.one-at-a-time")
    void parallelOneAtATime(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.parallel.nothing-lost")
    void parallelNothingLost(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.model.core")
    void modelCore(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("modules.model.classic")
    void modelClassic(@ForAll("cases") Trial trial) {
        holds(trial);
    }
}
