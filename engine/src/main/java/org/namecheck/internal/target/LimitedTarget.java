package org.namecheck.internal.target;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.wire.Hello;

/** A target that is taken to offer less than it does, as when a user adds limits to its own. */
public final class LimitedTarget implements Target {
    private final Target target;
    private final UnaryOperator<Hello> less;
    private final Hello hello;

    public LimitedTarget(Target target, UnaryOperator<Hello> less) {
        this.target = target;
        this.less = less;
        this.hello = less.apply(target.hello());
    }

    public static Target of(Target target, Limits limits) {
        return limits.isEmpty() ? target : new LimitedTarget(target, hello -> hello.within(limits));
    }

    @Override
    public Hello hello() {
        return hello;
    }

    @Override
    public Target another() {
        return new LimitedTarget(target.another(), less);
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
