package org.namecheck.internal.spec.map;

import java.util.List;
import org.namecheck.api.Component;
import org.namecheck.api.Refusal;

/** The {@code map} component: Guava testlib's tests of {@link java.util.Map}, run where the map is. */
public interface MapContract extends Component {
    /** Runs the tests that one tester has in a suite, on maps of that size. Returns a line for each that fails. */
    default List<String> test(String suite, String tester, int size) {
        throw new Refusal("unsupported");
    }
}
