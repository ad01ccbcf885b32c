package dev.wayload.internal.recipe;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/// Splices YAML into a text at the places of its parsed nodes. The library can only write a whole tree anew.
record YamlText(String text) {
    /// In quotes unless it is safe within braces too.
    static String scalar(String value) {
        return value.matches("\\w+(\\(\\d+\\))?") ? value : "'" + value.replace("'", "''") + "'";
    }

    String replacing(Node node, String yaml) {
        return splice(start(node), end(node), start(node) == end(node) ? " " + yaml : yaml);
    }

    /// Adds an entry or item, whose further lines are indented as if it stood at the margin.
    String withLast(CollectionNode<?> collection, String yaml) {
        if (collection.getFlowStyle() == FlowStyle.FLOW) {
            int close = end(collection) - 1;
            String inside = text.substring(start(collection) + 1, close).stripTrailing();
            // A comment may precede a bracket on a line of its own.
            int at = inside.contains("#") ? close : start(collection) + 1 + inside.length();
            return splice(at, at, (collection.getValue().isEmpty() ? "" : inside.endsWith(",") ? " " : ", ") + yaml);
        }
        int column = column(collection);
        int at = blockEnd(collection, column);
        return splice(at, at, ("\n" + yaml).replace("\n", lineBreak() + " ".repeat(column)));
    }

    /// A list with a line for each item, of which those that stay keep their comments.
    String withItems(SequenceNode list, List<String> items) {
        int from = text.lastIndexOf('\n', start(list)) + 1 - lineBreak().length();
        Map<String, String> lines = new HashMap<>();
        int at = from;
        for (Node item : list.getValue()) {
            int end = Math.max(at, lineEnd(end(item)));
            lines.put(((ScalarNode) item).getValue(), text.substring(at, end));
            at = end;
        }
        String dash = lineBreak() + " ".repeat(column(list)) + "- ";
        return splice(
                from,
                at,
                items.stream()
                        .map(item -> lines.getOrDefault(item, dash + scalar(item)))
                        .collect(joining()));
    }

    /// The end of a block's last line. The parser's own mark lies past the comments that follow.
    private int blockEnd(CollectionNode<?> block, int column) {
        int end = lineEnd(start(block));
        for (int from = text.indexOf('\n', end) + 1; from > 0; from = text.indexOf('\n', from) + 1) {
            String line = text.substring(from, lineEnd(from));
            String words = line.stripLeading();
            int indent = line.length() - words.length();
            if (words.isEmpty() || (words.startsWith("#") && indent <= column)) continue;
            if (indent < column || (indent == column && block instanceof SequenceNode && !words.startsWith("-"))) break;
            end = lineEnd(from);
        }
        return end;
    }

    private int lineEnd(int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') end++;
        return end;
    }

    private String lineBreak() {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    private String splice(int from, int to, String yaml) {
        return text.substring(0, from) + yaml + text.substring(to);
    }

    private static int column(Node node) {
        return node.getStartMark().orElseThrow().getColumn();
    }

    /// Marks count code points.
    private int start(Node node) {
        return text.offsetByCodePoints(0, node.getStartMark().orElseThrow().getIndex());
    }

    private int end(Node node) {
        int end = text.offsetByCodePoints(0, node.getEndMark().orElseThrow().getIndex());
        return start(node) + text.substring(start(node), end).stripTrailing().length();
    }
}
