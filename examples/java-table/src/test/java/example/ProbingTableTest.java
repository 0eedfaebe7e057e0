package example;

import java.nio.file.Path;
import java.util.Optional;
import org.namecheck.api.Implementation;
import org.namecheck.junit.Conformance;

class ProbingTableTest extends Conformance {
    @Override
    protected Implementation implementation() {
        return new ProbingImplementation();
    }

    @Override
    protected Optional<Path> baseline() {
        return Optional.of(Path.of("namecheck.baseline"));
    }
}
