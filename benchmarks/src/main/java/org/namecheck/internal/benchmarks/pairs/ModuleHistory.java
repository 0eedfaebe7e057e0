package org.namecheck.internal.benchmarks.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.modules.ModuleOperation;

/** The conditions on a lookup: on the module that is asked, on the name, and on where the answer comes from. */
final class ModuleHistory extends History {
    /** What one module has been through. */
    private static final class Links {
        final Set<String> imports = new HashSet<>();
        int parents;
        boolean exportsAll;
        boolean asked;
        boolean relinkedSinceAsked;
    }

    private final Map<String, Links> modules = new HashMap<>();
    private final Map<String, Call> sites = new HashMap<>();
    private final Map<String, Set<String>> definersByName = new HashMap<>();
    private final Set<String> assigned = new HashSet<>();
    private int bindings;
    private String module = "";
    private String name = "";
    private String question = "";

    ModuleHistory(Binding reference) {
        super(reference);
        oneOf("call", () -> question, "find_binding", "global_ref");
        oneOf("found", this::source, "in the module", "in an import", "in an ancestor", "nowhere");
        above("modules", modules::size, 8, 64, 255);
        above("bindings", () -> bindings, 8, 255, 2048);
        above("imports", () -> links(module).imports.size(), 2, 8, 32);
        above("ancestors", () -> precedence().size() - 1, 2, 8, 32);
        above("parents", () -> links(module).parents, 1);
        above(
                "definers of the name",
                () -> definersByName.getOrDefault(name, Set.of()).size(),
                1,
                4);
        when("name", "over 23 bytes", () -> name.getBytes(UTF_8).length > 23);
        when("name", "not ASCII", () -> name.getBytes(UTF_8).length > name.length());
        when("value", "was replaced", () -> assigned.contains(name));
        when("an import", "imports it back", () -> imports().anyMatch(other -> other.imports.contains(module)));
        when("an import", "exports all", () -> imports().anyMatch(other -> other.exportsAll));
        when("links", "changed after a lookup", () -> links(module).relinkedSinceAsked);
    }

    @Override
    boolean note(Call call, Reply reply) {
        question = call.operation().wireName();
        switch ((ModuleOperation) call.operation()) {
            case FIND_BINDING -> {
                lookUp(call.text(0), call.text(1));
                // With the flag set there is no search, to which the conditions could apply.
                return !call.flag(2);
            }
            case GLOBAL_REF -> {
                Call site = requireNonNull(sites.get(call.text(0)));
                lookUp(site.text(1), site.text(2));
                return true;
            }
            default -> {
                if (reply.isOk()) {
                    noteChange(call);
                }
                return false;
            }
        }
    }

    private void noteChange(Call call) {
        switch ((ModuleOperation) call.operation()) {
            case MAKE_MODULE -> links(call.text(0));
            case IDENTIFIER -> sites.put(call.text(0), call);
            case SET -> assigned.add(call.text(1));
            case EXPORT_ALL -> links(call.text(0)).exportsAll = true;
            case IMPORT -> relink(call.text(0)).imports.add(call.text(1));
            case EXTEND -> relink(call.text(0)).parents = call.list(1).size();
            case DEFINE -> {
                if (definersByName
                        .computeIfAbsent(call.text(1), key -> new HashSet<>())
                        .add(call.text(0))) {
                    bindings++;
                } else {
                    assigned.add(call.text(1));
                }
            }
            default -> {}
        }
    }

    private void lookUp(String inModule, String sought) {
        module = inModule;
        name = sought;
        links(module).asked = true;
    }

    private Links relink(String changed) {
        Links links = links(changed);
        links.relinkedSinceAsked = links.asked;
        return links;
    }

    private Links links(String of) {
        return modules.computeIfAbsent(of, key -> new Links());
    }

    private Stream<Links> imports() {
        return links(module).imports.stream().map(this::links);
    }

    private List<?> precedence() {
        return (List<?>) requireNonNull(ask(ModuleOperation.MPL.call(module)));
    }

    private String source() {
        if (!(ask(ModuleOperation.FIND_BINDING.call(module, name, false)) instanceof List<?> binding)) {
            return "nowhere";
        } else if (module.equals(binding.get(0))) {
            return "in the module";
        }
        return precedence().contains(binding.get(0)) ? "in an ancestor" : "in an import";
    }
}
