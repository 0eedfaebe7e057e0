package org.namecheck.internal.reports;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.results.Diagram;
import org.namecheck.internal.spec.Printable;

/**
 * A {@link Diagram} laid out for SVG. A small graph is drawn in layers, with arrows running down. A large one would be
 * a tangle that way, so it gets a row for each node, in the order of the search, with the arrows as arcs beside them.
 */
record Drawing(int minX, int minY, int width, int height, boolean rows, List<Box> boxes, List<Arrow> arrows, List<Relation> relations) {
    private static final int MOST_IN_LAYERS = 9;
    private static final int HALF_HEIGHT = 14;
    private static final int MARGIN = 12;
    private static final double LETTER = 7.3;

    private record Point(double x, double y) {}

    /** A node, whose centre is at {@code x} and {@code y}. */
    record Box(int index, Diagram.Node node, String label, int x, int y, int half) {
        int left() {
            return x - half;
        }

        int span() {
            return 2 * half;
        }

        int noteX() {
            return 2 * half + 10;
        }

        String note() {
            return Printable.line(node.note(), 80);
        }

        boolean reached() {
            return node.order() > 0;
        }

        private boolean covers(Point point, int clearance) {
            return Math.abs(point.x() - x) < half + clearance && Math.abs(point.y() - y) < HALF_HEIGHT + clearance;
        }
    }

    /** An edge, from and to the boxes of those indexes. */
    record Arrow(int from, int to, Diagram.Edge edge, int style, String path) {}

    /** An entry of the key: the label of the edges that are drawn in that style. */
    record Relation(String label, int style) {}

    private record Curve(Point start, Point control, Point end) {
        Point at(double t) {
            double s = 1 - t;
            return new Point(
                    s * s * start.x() + 2 * s * t * control.x() + t * t * end.x(),
                    s * s * start.y() + 2 * s * t * control.y() + t * t * end.y());
        }

        Stream<Point> points() {
            return IntStream.rangeClosed(0, 60).mapToObj(step -> at(step / 60.0));
        }
    }

    static Drawing of(Diagram diagram) {
        Map<String, Diagram.Node> byId = new LinkedHashMap<>();
        diagram.nodes().stream()
                .sorted(Comparator.comparingInt(node -> node.order() > 0 ? node.order() : Integer.MAX_VALUE))
                .forEach(node -> byId.putIfAbsent(node.id(), node));
        List<Diagram.Node> nodes = List.copyOf(byId.values());
        List<Diagram.Edge> edges = diagram.edges().stream()
                .filter(edge -> byId.containsKey(edge.from()) && byId.containsKey(edge.to()))
                .distinct()
                .toList();
        List<String> labels = edges.stream().map(Diagram.Edge::label).distinct().sorted().toList();
        boolean rows = nodes.size() > MOST_IN_LAYERS;
        Map<String, Box> boxes = new LinkedHashMap<>();
        (rows ? inRows(nodes) : inLayers(nodes, edges)).forEach(box -> boxes.put(box.node().id(), box));

        List<Arrow> arrows = new ArrayList<>();
        List<Point> extent = new ArrayList<>();
        Map<Set<Box>, Integer> drawn = new HashMap<>();
        for (Diagram.Edge edge : edges) {
            Box from = requireNonNull(boxes.get(edge.from()));
            Box to = requireNonNull(boxes.get(edge.to()));
            int twins = drawn.merge(Set.copyOf(List.of(from, to)), 1, Integer::sum) - 1;
            Curve curve = from.equals(to) ? loop(from) : rows ? arc(from, to, twins) : between(from, to, twins, boxes.values());
            extent.add(curve.at(0.5));
            arrows.add(new Arrow(from.index(), to.index(), edge, style(edge.label()), path(curve)));
        }
        for (Box box : boxes.values()) {
            extent.add(new Point(box.left(), box.y() - HALF_HEIGHT));
            extent.add(new Point(box.x() + box.half() + (rows ? 10 + box.note().length() * 6.6 : 0), box.y() + HALF_HEIGHT));
        }
        var xs = extent.stream().mapToInt(point -> (int) point.x()).summaryStatistics();
        var ys = extent.stream().mapToInt(point -> (int) point.y()).summaryStatistics();
        return new Drawing(
                xs.getMin() - MARGIN,
                ys.getMin() - MARGIN,
                xs.getMax() - xs.getMin() + 2 * MARGIN,
                ys.getMax() - ys.getMin() + 2 * MARGIN,
                rows,
                List.copyOf(boxes.values()),
                arrows,
                labels.stream().map(label -> new Relation(label, style(label))).toList());
    }

    /** A relation looks the same in every drawing. */
    private static int style(String label) {
        return switch (label) {
            case "extends" -> 0;
            case "imports" -> 1;
            default -> 2;
        };
    }

    private static List<Box> inRows(List<Diagram.Node> nodes) {
        int half = half(nodes);
        return IntStream.range(0, nodes.size()).mapToObj(i -> box(i, nodes.get(i), 0, i * 36, half)).toList();
    }

    private static List<Box> inLayers(List<Diagram.Node> nodes, List<Diagram.Edge> edges) {
        List<String> finished = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        nodes.forEach(node -> visit(node.id(), edges, seen, finished));
        // In reverse order of finishing, an edge runs forward unless it closes a cycle.
        Collections.reverse(finished);
        Map<String, Integer> layers = new HashMap<>();
        for (String id : finished) {
            layers.put(id, edges.stream()
                    .filter(edge -> edge.to().equals(id))
                    .mapToInt(edge -> layers.getOrDefault(edge.from(), -1) + 1)
                    .max()
                    .orElse(0));
        }
        int half = half(nodes);
        List<Box> boxes = new ArrayList<>();
        for (Diagram.Node node : nodes) {
            int layer = layers.getOrDefault(node.id(), 0);
            List<Diagram.Node> peers = nodes.stream().filter(other -> layers.getOrDefault(other.id(), 0) == layer).toList();
            int x = (2 * peers.indexOf(node) - peers.size() + 1) * (half + 14);
            boxes.add(box(boxes.size(), node, x, layer * 72, half));
        }
        return boxes;
    }

    private static void visit(String id, List<Diagram.Edge> edges, Set<String> seen, List<String> finished) {
        if (seen.add(id)) {
            edges.stream().filter(edge -> edge.from().equals(id)).forEach(edge -> visit(edge.to(), edges, seen, finished));
            finished.add(id);
        }
    }

    private static Box box(int index, Diagram.Node node, int x, int y, int half) {
        return new Box(index, node, label(node), x, y, half);
    }

    private static String label(Diagram.Node node) {
        return Printable.line(node.id(), 16) + (node.answer() ? " ★" : "");
    }

    private static int half(List<Diagram.Node> nodes) {
        return 22 + (int) (nodes.stream().mapToInt(node -> label(node).length()).max().orElse(0) * LETTER / 2);
    }

    private static Curve loop(Box box) {
        return new Curve(new Point(box.left(), box.y() - 8), new Point(box.left() - 44, box.y()), new Point(box.left(), box.y() + 8));
    }

    private static Curve arc(Box from, Box to, int twins) {
        int down = Integer.signum(to.y() - from.y());
        double bulge = 5 * Math.sqrt(Math.abs(to.y() - from.y())) + 6 + 16 * twins;
        return new Curve(
                new Point(from.left(), from.y() + 5 * down),
                new Point(from.left() - bulge, (from.y() + to.y()) / 2.0),
                new Point(to.left() - 1, to.y() - 5 * down));
    }

    /** Returns the straightest curve that passes no other box, and that no earlier edge between the two has taken. */
    private static Curve between(Box from, Box to, int twins, Collection<Box> boxes) {
        // The bend is measured from the same end whichever way the edge runs, so that opposite edges part.
        int sense = from.index() < to.index() ? 1 : -1;
        double length = Math.hypot(to.x() - from.x(), to.y() - from.y());
        List<Curve> curves = IntStream.range(0, 20)
                .map(step -> (step + 1) / 2 * (step % 2 == 0 ? -44 : 44) * sense)
                .mapToObj(bend -> new Curve(
                        new Point(from.x(), from.y()),
                        new Point(
                                (from.x() + to.x()) / 2.0 + bend * (to.y() - from.y()) / length,
                                (from.y() + to.y()) / 2.0 - bend * (to.x() - from.x()) / length),
                        new Point(to.x(), to.y())))
                .toList();
        Curve chosen = curves.stream()
                .filter(curve -> boxes.stream()
                        .filter(box -> !box.equals(from) && !box.equals(to))
                        .noneMatch(box -> curve.points().anyMatch(point -> box.covers(point, 6))))
                .skip(twins)
                .findFirst()
                .orElse(curves.get(0));
        List<Point> outside = chosen.points().filter(point -> !from.covers(point, 0) && !to.covers(point, 1)).toList();
        Point start = outside.get(0);
        Point end = outside.get(outside.size() - 1);
        Point middle = outside.get(outside.size() / 2);
        Point control = new Point(2 * middle.x() - (start.x() + end.x()) / 2, 2 * middle.y() - (start.y() + end.y()) / 2);
        return new Curve(start, control, end);
    }

    private static String path(Curve curve) {
        return Stream.of(curve.start(), curve.control(), curve.end())
                .map(point -> Math.round(point.x()) + "," + Math.round(point.y()))
                .collect(joining(" ", "M", ""))
                .replaceFirst(" ", " Q");
    }
}
