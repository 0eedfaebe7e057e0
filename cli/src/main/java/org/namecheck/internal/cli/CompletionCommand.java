package org.namecheck.internal.cli;

import java.util.Iterator;
import java.util.stream.Stream;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.spec.RuleText;
import org.namecheck.internal.spec.Specs;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code namecheck completion}. */
@Command(
        name = "completion",
        description = "Print a completion script for bash and zsh.",
        footer = {"%nExample:", "  source <(namecheck completion)"})
final class CompletionCommand extends Subcommand {
    @Override
    int run(Terminal terminal) {
        terminal.line(AutoComplete.bash("namecheck", new CommandLine(new Main())));
        return Exit.OK;
    }

    /** What {@code explain} takes. */
    static final class RuleIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Specs.rules().stream().map(RuleText::id).iterator();
        }
    }

    /** What {@code --target} takes. A shell breaks words at the colon of a fault's name, so faults are left out. */
    static final class TargetNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(
                            Stream.of(References.CLASSIC.name(), References.MODERN.name()),
                            ShippedAdapter.all().stream().map(ShippedAdapter::name))
                    .iterator();
        }
    }
}
