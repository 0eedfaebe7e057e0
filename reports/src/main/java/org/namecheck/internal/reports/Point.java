package org.namecheck.internal.reports;

/** A place in a drawing. It prints as SVG writes one. */
record Point(double x, double y) {
    /** Returns the point at that fraction of the way to the other. */
    Point towards(Point other, double fraction) {
        return new Point(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }

    @Override
    public String toString() {
        return Math.round(x) + "," + Math.round(y);
    }
}
