package org.namecheck.internal.faults.embedding;

import static org.namecheck.internal.faults.embedding.Planted.fault;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.embedding.Planted.Classic;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.runtime.Calls;
import org.namecheck.internal.reference.embedding.runtime.Classes;
import org.namecheck.internal.reference.embedding.runtime.Definitions;
import org.namecheck.internal.reference.embedding.runtime.Evaluator;
import org.namecheck.internal.reference.embedding.runtime.Frame;
import org.namecheck.internal.reference.embedding.runtime.Part;
import org.namecheck.internal.reference.embedding.runtime.RProc;
import org.namecheck.internal.reference.embedding.runtime.Ruby;
import org.namecheck.internal.reference.embedding.runtime.Teardown;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** Faults in the caches and narrow fields that make an interpreter fast. */
final class OptimiserFaults {
    static final List<Fault> ALL = List.of(
            fault(
                            "hot-constant-is-folded",
                            "cache.follows-change",
                            "A constant that has been read 100 times keeps its value.")
                    .inPart(ruby -> new Definitions(ruby) {
                        private final Map<List<Object>, Integer> reads = new HashMap<>();
                        private final Map<List<Object>, Object> folded = new HashMap<>();

                        @Override
                        public Object constant(Id name, Frame.Cref innermost, Frame frame) {
                            List<Object> site = List.of(name, innermost);
                            Object value = super.constant(name, innermost, frame);
                            return reads.merge(site, 1, Integer::sum) > 100
                                    ? folded.computeIfAbsent(site, first -> value)
                                    : value;
                        }
                    }),
            fault(
                            "include-keeps-method-cache",
                            "cache.follows-change",
                            "`def` empties the method cache, but `include` does not.")
                    .in(() -> new MethodCache(-1)),
            fault(
                            "method-serial-has-8-bits",
                            "cache.follows-change",
                            "The counter of definitions that a cached method is checked against has 8 bits.")
                    .in(() -> new MethodCache(0xff) {
                        @Override
                        protected List<Part> replacements(Ruby ruby) {
                            Classes classes = new Classes(ruby) {
                                @Override
                                public void includeModule(RModule into, RModule module) {
                                    cache.clear();
                                    super.includeModule(into, module);
                                }
                            };
                            return Stream.concat(Stream.of(classes), super.replacements(ruby).stream())
                                    .toList();
                        }
                    }),
            fault(
                            "local-index-has-8-bits",
                            "width.any-size",
                            "A frame has room for 256 locals, and further ones are lost.")
                    .inPart(ruby -> new Evaluator(ruby) {
                        @Override
                        protected Object assign(Node.Variable variable, Object value, Frame frame) {
                            boolean lost = variable instanceof Node.Local local
                                    && frame.locals.values().size() == 256
                                    && frame.locals.values().get(local.name()) == null;
                            return lost ? value : super.assign(variable, value, frame);
                        }
                    }),
            fault(
                            "handler-ring-overflows",
                            "width.any-size",
                            "The handlers are a ring of 256, which overwrites the oldest.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        protected void setEndProc(RProc block, Frame frame) {
                            if (endProcs.size() == 256) {
                                endProcs.removeLast();
                            }
                            super.setEndProc(block, frame);
                        }
                    }),
            fault(
                            "finalizer-count-has-8-bits",
                            "width.any-size",
                            "Teardown skips the finalizers if their count, which has 8 bits, is 0.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        protected void callFinalizers() {
                            if ((byte) finalizers.size() != 0) {
                                super.callFinalizers();
                            }
                        }
                    }));

    private OptimiserFaults() {}

    /** Remembers where each method was found, for as long as some bits of the count of definitions stay the same. */
    private static class MethodCache extends Classic {
        final Map<List<Object>, Map.Entry<Integer, RModule>> cache = new HashMap<>();
        private final int mask;
        private int definitions;

        MethodCache(int mask) {
            this.mask = mask;
        }

        @Override
        protected List<Part> replacements(Ruby ruby) {
            Definitions counting = new Definitions(ruby) {
                @Override
                protected void addMethod(RModule owner, Id name, RModule.Method method) {
                    definitions = (definitions + 1) & mask;
                    super.addMethod(owner, name, method);
                }
            };
            Calls caching = new Calls(ruby) {
                @Override
                protected @Nullable RModule searchMethod(@Nullable RModule start, Id name, Frame frame) {
                    List<Object> key = Arrays.asList(start, name);
                    Map.Entry<Integer, RModule> cached = cache.get(key);
                    RModule link = cached != null && cached.getKey() == definitions
                            ? cached.getValue()
                            : super.searchMethod(start, name, frame);
                    if (link != null) {
                        cache.put(key, Map.entry(definitions, link));
                    }
                    return link;
                }
            };
            return List.of(counting, caching);
        }
    }
}
