package org.namecheck.internal.cli;

import org.namecheck.api.Implementation;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.wire.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code namecheck serve}. */
@Command(
        name = "serve",
        description = "Speak the wire protocol on stdin and stdout, as an adapter does.",
        footer = {"%nExample:", "  namecheck check --exec 'namecheck serve reference-modern'"})
final class ServeCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description = "reference (the default), reference-modern or fault:NAME.")
    private String name = "reference";

    @Override
    int run(Terminal terminal) {
        Implementation implementation = TargetChoice.builtIn(name)
                .orElseThrow(() -> ShippedAdapter.find(name).isPresent()
                        ? new BadInput(name + " is an adapter already; serve takes a reference or a fault")
                        : TargetChoice.unknown(name));
        return Server.serveStandardStreams(() -> implementation);
    }
}
