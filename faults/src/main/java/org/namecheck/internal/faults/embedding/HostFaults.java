package org.namecheck.internal.faults.embedding;

import static org.namecheck.internal.faults.embedding.Planted.fault;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Embedding;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.embedding.Planted.Classic;
import org.namecheck.internal.reference.embedding.ReferenceEmbedding;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.runtime.Dialect;
import org.namecheck.internal.reference.embedding.runtime.Part;
import org.namecheck.internal.reference.embedding.runtime.Ruby;
import org.namecheck.internal.reference.embedding.runtime.Teardown;
import org.namecheck.internal.reference.embedding.syntax.Node;
import org.namecheck.internal.reference.embedding.syntax.NodeDump;

/** Faults on the host's side: the command line, what it does after an error, the node dump and the template. */
final class HostFaults {
    static final List<Fault> ALL = List.of(
            fault(
                            "interpreters-are-one",
                            "interpreters.share-nothing",
                            "A further interpreter is the first under another name.")
                    .in(() -> new Classic() {
                        @Override
                        public Embedding openInterpreter() {
                            return facade(this, () -> {});
                        }
                    }),
            fault(
                            "interpreter-is-recycled",
                            "interpreters.share-nothing",
                            "A closed interpreter is handed out again as it was left.")
                    .in(() -> new Classic() {
                        private final Deque<Embedding> pool = new ArrayDeque<>();

                        @Override
                        public Embedding openInterpreter() {
                            Embedding next = pool.isEmpty() ? super.openInterpreter() : pool.pop();
                            return facade(next, () -> pool.push(next));
                        }
                    }),
            fault("options-leave-argv", "main.arguments", "Arguments that start with `-` never reach the script.")
                    .in(() -> new Classic() {
                        @Override
                        protected void setArgv(Ruby ruby, List<String> arguments) {
                            super.setArgv(
                                    ruby,
                                    arguments.stream()
                                            .filter(word -> !word.startsWith("-"))
                                            .toList());
                        }
                    }),
            fault("syntax-error-succeeds", "main.compiles-first", "A script that does not compile ends with status 0.")
                    .in(() -> new Classic() {
                        @Override
                        protected Exit exit(Ruby ruby, @Nullable RObject error) {
                            return super.exit(
                                    ruby,
                                    error != null && ruby.classes.isKindOf(error, ruby.core.syntaxError)
                                            ? null
                                            : error);
                        }
                    }),
            fault(
                            "recovery-drops-hooks",
                            "model.sessions",
                            "Recovering from an error forgets the trap and the handlers.")
                    .in(() -> new Classic() {
                        private Runnable forget = () -> {};

                        @Override
                        protected List<Part> replacements(Ruby ruby) {
                            return List.of(new Teardown(ruby) {
                                {
                                    forget = () -> {
                                        exitTrap = null;
                                        endProcs.clear();
                                    };
                                }
                            });
                        }

                        @Override
                        public Outcome evalString(String source) {
                            Outcome outcome = super.evalString(source);
                            if (outcome.raised() != null) {
                                forget.run();
                            }
                            return outcome;
                        }
                    }),
            fault(
                            "error-not-cleared",
                            "model.modern-sessions",
                            "An error that the host has seen still sets the status.")
                    .in(() -> new ReferenceEmbedding(Dialect.MODERN) {
                        private boolean failed;

                        @Override
                        public Outcome evalString(String source) {
                            Outcome outcome = super.evalString(source);
                            failed |= outcome.raised() != null;
                            return outcome;
                        }

                        @Override
                        public Exit stop() {
                            Exit exit = super.stop();
                            return failed ? new Exit(exit.out(), 1) : exit;
                        }
                    }),
            fault("lines-share-a-line", "options.script", "The lines of `-e` are joined by semicolons.")
                    .in(() -> new Classic() {
                        @Override
                        protected String script(List<String> lines) {
                            return String.join("; ", lines);
                        }
                    }),
            fault("require-is-load", "options.libraries", "A library runs as often as `-r` names it.")
                    .in(() -> new Classic() {
                        @Override
                        protected void requireLibraries(Ruby ruby, List<String> files) {
                            files.forEach(file -> super.requireLibraries(ruby, List.of(file)));
                        }
                    }),
            fault("kcode-is-ignored", "options.modern-kcode", "Source is UTF-8, whatever `-K` says.")
                    .in(() -> new ReferenceEmbedding(Dialect.MODERN) {
                        @Override
                        public Exit runCommandLine(List<String> words) {
                            return super.runCommandLine(words.stream()
                                    .map(word -> word.matches("-K.") ? "-Ku" : word)
                                    .toList());
                        }
                    }),
            fault("no-vcall", "tree.follows-source", "A bare name compiles to FCALL.")
                    .in(() -> new Classic() {
                        @Override
                        protected NodeDump newNodeDump() {
                            return new NodeDump() {
                                @Override
                                protected String callName(Node.Call call) {
                                    return call.bare() ? "FCALL" : super.callName(call);
                                }
                            };
                        }
                    }),
            fault("dump-runs-source", "tree.runs-nothing", "Asking for the tree also runs the program.")
                    .in(() -> new Classic() {
                        @Override
                        public @Nullable Tree nodeTree(String source) {
                            evalString(source);
                            return super.nodeTree(source);
                        }
                    }),
            template("greedy-keys", "A key reaches to the last `@` of its line.", "@(.*)@"),
            template("keys-span-lines", "A key may reach across lines.", "@([^@]*)@"));

    private HostFaults() {}

    /** Returns what evaluates in that interpreter, and leaves it running when it is closed. */
    private static Embedding facade(Embedding interpreter, Runnable onClose) {
        return new Embedding() {
            @Override
            public Outcome evalString(String source) {
                return interpreter.evalString(source);
            }

            @Override
            public void close() {
                onClose.run();
            }
        };
    }

    private static Fault template(String name, String description, String placeholder) {
        return fault(name, "template.fills-keys", description).in(() -> new Classic() {
            @Override
            protected Pattern placeholder() {
                return Pattern.compile(placeholder);
            }
        });
    }
}
