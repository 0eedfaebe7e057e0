package org.namecheck.internal.target;

import java.util.List;
import java.util.Optional;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.wire.Hello;

/** A target that is taken to have declared a user's limits besides its own. */
public final class LimitedTarget implements Target {
    private final Target target;
    private final Limits limits;
    private final Hello hello;

    private LimitedTarget(Target target, Limits limits) {
        this.target = target;
        this.limits = limits;
        this.hello = target.hello().within(limits);
    }

    public static Target of(Target target, Limits limits) {
        return limits.isEmpty() ? target : new LimitedTarget(target, limits);
    }

    @Override
    public Hello hello() {
        return hello;
    }

    @Override
    public Target another() {
        return of(target.another(), limits);
    }

    @Override
    public Optional<Target> impatient() {
        return target.impatient();
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        return target.run(cases);
    }

    @Override
    public List<Outcome> runFresh(List<Case> cases) {
        return target.runFresh(cases);
    }

    @Override
    public Optional<BadEnd> finish() {
        return target.finish();
    }

    @Override
    public void close() {
        target.close();
    }
}
