package org.namecheck.internal.reports;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A cubic Bézier curve. It prints as an SVG path. */
record Curve(Point start, Point first, Point second, Point end) {
    /** Returns the parabola through three points. */
    static Curve through(Point start, Point middle, Point end) {
        Point control = start.towards(end, 0.5).towards(middle, 2);
        return new Curve(start, start.towards(control, 2 / 3.0), end.towards(control, 2 / 3.0), end);
    }

    Point at(double t) {
        Point between = first.towards(second, t);
        return start.towards(first, t).towards(between, t).towards(between.towards(second.towards(end, t), t), t);
    }

    Stream<Point> points() {
        return IntStream.rangeClosed(0, 100).mapToObj(step -> at(step / 100.0));
    }

    @Override
    public String toString() {
        return "M" + start + " C" + first + " " + second + " " + end;
    }
}
