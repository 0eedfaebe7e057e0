package org.namecheck.internal.results;

import java.util.List;

/** One run. */
public record Results(int format, long seed, List<TargetResult> targets) {
    public static final int FORMAT = 1;
}
