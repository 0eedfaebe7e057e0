package org.namecheck.internal.reports;

import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.namecheck.internal.spec.Printable;

/** The inline Markdown of a rule's text. It comes from a file, so it can bring no markup and no image. */
final class Prose {
    private static final Parser PARSER =
            Parser.builder().enabledBlockTypes(Set.of()).build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .escapeHtml(true)
            .sanitizeUrls(true)
            .omitSingleParagraphP(true)
            .build();
    private static final TextContentRenderer PLAIN =
            TextContentRenderer.builder().build();

    private Prose() {}

    static String html(String markdown) {
        return HTML.render(parse(markdown)).strip();
    }

    static String plain(String markdown) {
        Node document = parse(markdown);
        // The renderer would put code in double quotes, which in a transcript mean a string.
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Code code) {
                code.insertBefore(new Text("`" + code.getLiteral() + "`"));
                code.unlink();
            }
        });
        return PLAIN.render(document);
    }

    private static Node parse(String markdown) {
        Node document = PARSER.parse(Printable.text(markdown));
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Image image) {
                visitChildren(image);
                for (Node words = image.getFirstChild(); words != null; words = image.getFirstChild()) {
                    image.insertBefore(words);
                }
                image.unlink();
            }
        });
        return document;
    }
}
