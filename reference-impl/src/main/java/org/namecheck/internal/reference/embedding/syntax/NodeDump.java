package org.namecheck.internal.reference.embedding.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Embedding.Tree;

/** Shows a tree with the node types of Ruby 1.7.3, as the NodeDump extension does. */
public class NodeDump {
    /** Thrown for a tree that has no agreed dump, or one too deep for a reply. */
    public static final class Undumpable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Undumpable(String what) {
            super(what + " is outside the subset that node_tree shows", null, false, false);
        }
    }

    /** A level here is at most four in the dump, and a reply may nest 1,000 deep. */
    private static final int MAX_DEPTH = 240;

    private int depth;

    /** Returns the node's dump, or null if it has no statements. */
    public @Nullable Tree dump(@Nullable Node node) {
        if (++depth > MAX_DEPTH) {
            throw new Undumpable("a tree deeper than " + MAX_DEPTH + " levels");
        }
        Tree tree = node == null ? null : statement(node);
        depth--;
        return tree;
    }

    private @Nullable Tree statement(Node node) {
        if (node instanceof Node.Block block) {
            return block(lines(block));
        } else if (node instanceof Node.If branch) {
            return tree("IF", dump(branch.condition()), dump(branch.then()), dump(branch.otherwise()));
        } else if (node instanceof Node.While loop) {
            return tree("WHILE", dump(loop.condition()), dump(loop.body()));
        } else if (node instanceof Node.Return exit) {
            Tree value = dump(exit.value());
            return tree("RETURN", value == null ? null : tree("ARRAY", value));
        } else if (node instanceof Node.PostExe end) {
            return tree("ITER", tree("POSTEXE"), dump(end.body()));
        } else if (node instanceof Node.Def def) {
            return tree(def.receiver() == null ? "DEFN" : "DEFS", dump(def.receiver()), methodScope(def.body()));
        } else if (node instanceof Node.ClassDef def) {
            return tree("CLASS", dump(def.superclass()), tree("SCOPE", dump(def.body())));
        } else if (node instanceof Node.ModuleDef def) {
            return tree("MODULE", tree("SCOPE", dump(def.body())));
        } else if (node instanceof Node.SingletonDef def) {
            return tree("SCLASS", dump(def.receiver()), tree("SCOPE", dump(def.body())));
        }
        return expression(node);
    }

    private Tree expression(Node node) {
        if (node instanceof Node.Literal) {
            return tree("LIT");
        } else if (node instanceof Node.Keyword keyword) {
            return tree(keyword.name());
        } else if (node instanceof Node.Text) {
            return tree("STR");
        } else if (node instanceof Node.ArrayLiteral array) {
            return array.items().isEmpty() ? tree("ZARRAY") : requireNonNull(array(array.items()));
        } else if (node instanceof Node.Variable variable) {
            return tree(names(variable).get(0));
        } else if (node instanceof Node.Assign assign) {
            return tree(names(assign.target()).get(1), dump(assign.value()));
        } else if (node instanceof Node.Scoped scoped) {
            return tree("COLON2", dump(scoped.scope()));
        } else if (node instanceof Node.Not not) {
            return tree("NOT", dump(not.operand()));
        } else if (node instanceof Node.Logical logical) {
            return tree(logical.isAnd() ? "AND" : "OR", dump(logical.left()), dump(logical.right()));
        } else if (node instanceof Node.Call call) {
            Tree plain = tree(callName(call), dump(call.receiver()), array(call.arguments()));
            return call.block() == null ? plain : tree("ITER", plain, blockBody(call.block()));
        } else if (node instanceof Node.Super call && !call.implicit()) {
            return tree("SUPER", array(call.arguments()));
        }
        throw new Undumpable("interpolation, begin, rescue, ensure or a bare super");
    }

    /** Returns the type of a call's node. */
    protected String callName(Node.Call call) {
        if (call.receiver() != null) {
            return "CALL";
        }
        return call.bare() ? "VCALL" : "FCALL";
    }

    /** {@code newline_node}. */
    private Tree newline(@Nullable Tree statement) {
        return tree("NEWLINE", statement);
    }

    /** {@code block_append}: a BLOCK appears only around two items or more. */
    private @Nullable Tree block(List<Tree> items) {
        return switch (items.size()) {
            case 0 -> null;
            case 1 -> items.get(0);
            default -> tree("BLOCK", items.toArray(Tree[]::new));
        };
    }

    /** Every node of the dump is made here. Absent children are left out. */
    private Tree tree(String name, @Nullable Tree... children) {
        return new Tree(name, Arrays.stream(children).filter(Objects::nonNull).toList());
    }

    private Tree methodScope(Node.Body body) {
        if (!(body.code() instanceof Node.Block code)) {
            throw new Undumpable("rescue or ensure");
        }
        List<Tree> items = new ArrayList<>(List.of(tree("ARGS")));
        items.addAll(lines(code));
        return tree("SCOPE", block(items));
    }

    private @Nullable Tree blockBody(Node.Body block) {
        if (block.locals() != 0) {
            throw new Undumpable("a block with variables of its own");
        }
        return dump(block.code());
    }

    private List<Tree> lines(Node.Block block) {
        return block.statements().stream().map(line -> newline(dump(line))).toList();
    }

    private @Nullable Tree array(List<Node> items) {
        return items.isEmpty()
                ? null
                : tree("ARRAY", items.stream().map(this::dump).toArray(Tree[]::new));
    }

    /** Returns the types of the nodes that read and that assign the variable. */
    private static List<String> names(Node.Variable variable) {
        if (variable instanceof Node.Local) {
            return List.of("LVAR", "LASGN");
        } else if (variable instanceof Node.Global) {
            return List.of("GVAR", "GASGN");
        }
        return variable instanceof Node.Field ? List.of("IVAR", "IASGN") : List.of("CONST", "CDECL");
    }
}
