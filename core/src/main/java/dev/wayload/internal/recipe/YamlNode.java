package dev.wayload.internal.recipe;

import dev.wayload.RecipeException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/// A value in a recipe that knows its line. Settings are filled in after parsing, so theirs always stay text.
///
/// @param key the key that the value stands under, for messages
record YamlNode(String origin, int line, String key, Node node, Map<String, String> settings) {
    private static final Pattern SETTING = Pattern.compile("\\$\\{([^}]*)}");

    /// Such names are safe as folders and need no quotes in most SQL.
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]{0,63}");

    static YamlNode parse(String origin, String text) {
        try {
            Node root = new Compose(LoadSettings.builder().build())
                    .composeString(text)
                    .orElseThrow(() -> new RecipeException(origin, 1, "The recipe is empty."));
            return new YamlNode(origin, lineOf(root.getStartMark()), "the recipe", root, Map.of());
        } catch (MarkedYamlEngineException e) {
            throw new RecipeException(
                    origin,
                    lineOf(e.getProblemMark()),
                    "This is not valid YAML: " + e.getProblem() + ". A value that starts with { or * needs quotes.");
        } catch (YamlEngineException e) {
            throw new RecipeException(origin, 1, "This is not valid YAML: " + e.getMessage());
        }
    }

    private static int lineOf(Optional<Mark> mark) {
        return mark.isPresent() ? mark.get().getLine() + 1 : 1;
    }

    YamlNode with(Map<String, String> values) {
        return new YamlNode(origin, line, key, node, values);
    }

    /// The same value as if it stood under another key.
    YamlNode under(String name) {
        return new YamlNode(origin, line, name, node, settings);
    }

    RecipeException error(String message) {
        return new RecipeException(origin, line, message);
    }

    RecipeException unknown(String what, String word, Collection<String> valid) {
        return error("There is no " + what + " '" + word + "'. " + Spelling.suggest(word, valid));
    }

    boolean isMapping() {
        return node instanceof MappingNode;
    }

    Map<String, YamlNode> entries() {
        if (!(node instanceof MappingNode mapping)) throw error("Expected 'key: value' lines under " + key + ".");
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            String name = child(entry.getKeyNode(), "a key", entry.getKeyNode()).text();
            YamlNode value = child(entry.getKeyNode(), name, entry.getValueNode());
            if (entries.put(name, value) != null) throw value.error("'" + name + "' stands twice.");
        }
        return entries;
    }

    void allowOnly(List<String> keys) {
        for (YamlNode entry : entries().values()) {
            if (keys.contains(entry.key)) continue;
            // Within braces, YAML takes what follows a comma for another key.
            if (entry.isBlank() && ((MappingNode) node).getFlowStyle() == FlowStyle.FLOW) {
                throw entry.error("'" + entry.key + "' stands alone. A value that holds a comma must be in quotes.");
            }
            throw entry.unknown("key", entry.key, keys);
        }
    }

    @Nullable
    YamlNode optional(String name) {
        return entries().get(name);
    }

    YamlNode required(String name) {
        YamlNode value = optional(name);
        if (value == null) throw error("'" + name + ":' is missing from " + key + ".");
        return value;
    }

    /// The items under `name`: none if it is absent, and one if it is not a list.
    List<YamlNode> items(String name) {
        YamlNode value = optional(name);
        if (value == null) return List.of();
        if (!(value.node instanceof SequenceNode sequence)) return List.of(value);
        List<YamlNode> items = new ArrayList<>();
        for (Node item : sequence.getValue()) items.add(child(item, name, item));
        return items;
    }

    /// The items under `name`, each of which is one of the columns `valid` and stands once.
    List<String> names(String name, Collection<String> valid) {
        List<String> names = new ArrayList<>();
        for (YamlNode item : items(name)) {
            if (!valid.contains(item.text())) throw item.unknown("column", item.text(), valid);
            if (names.contains(item.text())) throw item.error("'" + item.text() + "' stands twice.");
            names.add(item.text());
        }
        return names;
    }

    void requirePlainName(String name, String what) {
        if (!PLAIN_NAME.matcher(name).matches()) {
            throw error("'" + name + "' cannot name a " + what
                    + ". Use up to 64 letters, digits and underscores, starting with a letter.");
        }
    }

    boolean isScalar() {
        return node instanceof ScalarNode;
    }

    String text() {
        if (!written().contains("${")) return written();
        return SETTING.matcher(written())
                .replaceAll(reference -> Matcher.quoteReplacement(setting(reference.group(1))));
    }

    /// This value as a part of a statement, where a setting could not be kept as text.
    String fixedText() {
        if (written().contains("${")) throw error("A setting cannot stand in " + key + ".");
        if (written().isBlank()) throw error("A value is missing after " + key + ".");
        return written().strip();
    }

    /// This value as SQL, in which a setting is always text in quotes and never a part of the statement.
    Step.Expression expression() {
        String sql = SETTING.matcher(written()).replaceAll(reference -> {
            boolean quoted = written()
                                    .substring(0, reference.start())
                                    .chars()
                                    .filter(c -> c == '\'')
                                    .count()
                            % 2
                    == 1;
            String escaped = setting(reference.group(1)).replace("'", "''");
            return Matcher.quoteReplacement(quoted ? escaped : "'" + escaped + "'");
        });
        if (sql.isBlank()) throw error("An SQL expression is missing after " + key + ".");
        return new Step.Expression(sql, origin, line);
    }

    /// The setting that this value consists of, if it does.
    @Nullable
    String wholeSetting() {
        Matcher reference = SETTING.matcher(written());
        return reference.matches() ? reference.group(1) : null;
    }

    private String written() {
        if (node instanceof ScalarNode scalar) return scalar.getValue();
        throw error("Expected one value for " + key + ". A value that starts with { or [ needs quotes.");
    }

    private String setting(String name) {
        String value = settings.get(name);
        if (value == null) throw unknown("setting", name, settings.keySet());
        return value;
    }

    /// Whether nothing, not even a pair of quotes, follows the key.
    boolean isBlank() {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }

    /// The position in `valid` of this word, in any case.
    int oneOf(List<String> valid) {
        int index = valid.indexOf(text().toLowerCase(Locale.ROOT));
        if (index < 0) throw unknown(key, text(), valid);
        return index;
    }

    int number(int min, int max) {
        long number = text().matches("\\d{1,10}") ? Long.parseLong(text()) : -1;
        if (number < min || number > max) throw error(key + " is a whole number from " + min + " to " + max + ".");
        return (int) number;
    }

    /// The entries under `name`: none if it is absent.
    Collection<YamlNode> entriesOf(String name) {
        YamlNode value = optional(name);
        return value == null ? List.of() : value.entries().values();
    }

    boolean flag(String name) {
        YamlNode value = optional(name);
        return value != null && value.oneOf(List.of("false", "true")) == 1;
    }

    private YamlNode child(Node start, String name, Node value) {
        return new YamlNode(origin, lineOf(start.getStartMark()), name, value, settings);
    }
}
