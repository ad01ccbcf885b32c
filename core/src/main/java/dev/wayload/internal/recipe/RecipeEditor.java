package dev.wayload.internal.recipe;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/// Changes what one table of a recipe says, and leaves all other text, comments and layout as they are.
///
/// Its methods throw [RecipeException] for a value under an anchor, which may be shared.
public final class RecipeEditor {
    private final String table;
    private String text;

    public RecipeEditor(String text, String table) {
        this.text = text;
        this.table = table;
    }

    public static boolean hasAnchors(String text) {
        return hasAnchors(YamlNode.parse("", text).node());
    }

    private static boolean hasAnchors(Node node) {
        return node.getAnchor().isPresent()
                || (node instanceof SequenceNode list
                        && list.getValue().stream().anyMatch(RecipeEditor::hasAnchors))
                || (node instanceof MappingNode map
                        && map.getValue().stream().anyMatch(entry -> hasAnchors(entry.getValueNode())));
    }

    public String text() {
        return text;
    }

    public boolean has(String... path) {
        YamlNode node = table();
        for (String key : path) node = node == null ? null : node.optional(key);
        return node != null;
    }

    /// Sets one value, and adds the keys that lead to it if need be.
    public void set(String value, String... path) {
        set(table(), List.of(path), YamlText.scalar(value));
    }

    public void setList(String key, List<String> items) {
        YamlNode present = table().optional(key);
        if (present != null
                && unshared(present).node() instanceof SequenceNode list
                && list.getFlowStyle() == FlowStyle.BLOCK) text = new YamlText(text).withItems(list, items);
        else set(table(), List.of(key), items.stream().map(YamlText::scalar).collect(joining(", ", "[", "]")));
    }

    /// Adds a last step.
    ///
    /// @param step as YAML on one line, such as `filter: km > 0`
    public void addStep(String step) {
        YamlNode steps = table().optional("steps");
        if (steps == null) set(table(), List.of("steps"), "[{" + step + "}]");
        else if (unshared(steps).node() instanceof SequenceNode list)
            text = new YamlText(text)
                    .withLast(list, list.getFlowStyle() == FlowStyle.FLOW ? "{" + step + "}" : "- " + step);
        else throw steps.error("Start each step with a dash.");
    }

    public void setInLastS2(String key, String value) {
        unshared(table().required("steps"));
        for (YamlNode step : table().items("steps").reversed()) {
            if (step.optional("s2") == null) continue;
            set(step, List.of("s2", key), value);
            return;
        }
    }

    private YamlNode root() {
        return YamlNode.parse("", text);
    }

    private YamlNode table() {
        return unshared(root().required("tables").required(table));
    }

    private static YamlNode unshared(YamlNode node) {
        if (node.node().getAnchor().isPresent()) throw node.error("This value may be shared.");
        return node;
    }

    private void set(YamlNode node, List<String> path, String yaml) {
        unshared(node);
        if (path.isEmpty()) {
            replace(node, yaml);
            return;
        }
        YamlNode inner = node.optional(path.getFirst());
        if (inner != null) {
            set(inner, path.subList(1, path.size()), yaml);
            return;
        }
        MappingNode mapping = (MappingNode) node.node();
        String entry = YamlText.scalar(path.getLast()) + ": " + yaml;
        for (String key : path.subList(0, path.size() - 1).reversed()) {
            entry = YamlText.scalar(key)
                    + (mapping.getFlowStyle() == FlowStyle.FLOW
                            ? ": {" + entry + "}"
                            : (":\n" + entry).replace("\n", "\n  "));
        }
        text = new YamlText(text).withLast(mapping, entry);
    }

    /// A value that alone uses a setting keeps it, and gets another default.
    private void replace(YamlNode node, String yaml) {
        String setting = node.isScalar() ? node.wholeSetting() : null;
        String reference = "${" + setting + "}";
        if (setting != null && !yaml.startsWith("[") && text.indexOf(reference) == text.lastIndexOf(reference))
            set(root(), List.of("settings", setting), yaml);
        else text = new YamlText(text).replacing(node.node(), yaml);
    }
}
