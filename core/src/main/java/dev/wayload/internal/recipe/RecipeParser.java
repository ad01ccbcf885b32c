package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/// Reads a recipe's YAML and checks all of it. `recipe.schema.json` describes the same keys for editors.
public final class RecipeParser {
    static final List<String> RECIPE_KEYS = List.of("name", "description", "settings", "unit", "tables");
    static final List<String> TABLE_KEYS = List.of("files", "format", "records", "columns", "partition", "sort");

    private static final int MAX_COLUMNS = 2000;

    /// Such names are safe as folders and need no quotes in most SQL.
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]{0,63}");

    private final String text;
    private final YamlNode root;

    /// @param origin what to call the recipe in messages
    public RecipeParser(String origin, String text) {
        this.text = text;
        root = YamlNode.parse(origin, text);
        root.allowOnly(RECIPE_KEYS);
    }

    public String name() {
        YamlNode name = root.required("name");
        if (name.text().isBlank()) throw name.error("The recipe needs a name.");
        return name.text();
    }

    public String description() {
        YamlNode description = root.optional("description");
        return description == null ? "" : description.text().strip();
    }

    /// Fills in the settings: those `given`, else those `remembered` from the last run, else the defaults.
    public Recipe resolve(Map<String, String> remembered, Map<String, String> given) {
        Map<String, String> values = settings(remembered, given);
        YamlNode recipe = root.with(values);
        Map<String, String> settings = new TreeMap<>(remembered);
        settings.putAll(given);
        settings.keySet().retainAll(values.keySet());
        List<String> unit = new ArrayList<>();
        for (YamlNode capture : recipe.items("unit")) unit.add(capture.text());
        List<TableRecipe> tables = new ArrayList<>();
        Set<String> taken = new HashSet<>(Set.of("rejects"));
        for (YamlNode table : recipe.required("tables").entries().values()) {
            requirePlainName(table, table.key(), "table");
            if (!taken.add(table.key().toLowerCase(Locale.ROOT))) {
                throw table.error("The name '" + table.key() + "' is taken. Give this table another.");
            }
            tables.add(table(table, unit));
        }
        if (tables.isEmpty()) throw recipe.required("tables").error("The recipe needs at least one table.");
        return new Recipe(name(), description(), unit, tables, text, settings);
    }

    private Map<String, String> settings(Map<String, String> remembered, Map<String, String> given) {
        YamlNode node = root.optional("settings");
        Map<String, YamlNode> declared = node == null ? Map.of() : node.entries();
        for (String key : given.keySet()) {
            if (!declared.containsKey(key))
                throw (node == null ? root : node).unknown("setting", key, declared.keySet());
        }
        Map<String, String> settings = new TreeMap<>();
        for (YamlNode setting : declared.values()) {
            String value = given.getOrDefault(setting.key(), remembered.get(setting.key()));
            if (value == null && setting.isBlank()) {
                throw setting.error("This setting has no default. Add --set " + setting.key() + "=VALUE.");
            }
            settings.put(setting.key(), value == null ? setting.text() : value);
        }
        return settings;
    }

    private static TableRecipe table(YamlNode table, List<String> unit) {
        table.allowOnly(TABLE_KEYS);
        YamlNode format = table.optional("format");
        if (format != null) format.oneOf(List.of("json"));
        PathPattern files = pattern(table.required("files"));
        YamlNode pointer = table.optional("records");
        List<String> records = pointer == null ? List.of() : ColumnParser.keys(pointer.text());

        Map<String, YamlNode> declared = table.required("columns").entries();
        if (declared.isEmpty() || declared.size() > MAX_COLUMNS) {
            throw table.required("columns").error("A table has from 1 to " + MAX_COLUMNS + " columns.");
        }
        List<String> partition = columnNames(table, "partition", declared.keySet());
        List<ColumnRecipe> columns = new ArrayList<>();
        List<TableSchema.Field> fields = new ArrayList<>();
        Set<String> taken = new HashSet<>(Set.of(TableSchema.INPUT_COLUMN, ""));
        for (YamlNode node : declared.values()) {
            if (!taken.add(node.key().toLowerCase(Locale.ROOT))) {
                throw node.error("The name '" + node.key() + "' is taken. Give this column another, with from:.");
            }
            if (partition.contains(node.key())) requirePlainName(node, node.key(), "partition column");
            ColumnRecipe column = new ColumnParser(node, files, records).parse(partition.contains(node.key()));
            columns.add(column);
            fields.add(new TableSchema.Field(column.name(), column.type()));
        }
        checkCaptures(table.required("files"), files, unit, columns);
        List<String> sort = columnNames(table, "sort", declared.keySet());
        return new TableRecipe(new TableSchema(table.key(), fields, partition, sort), files, records, columns);
    }

    private static PathPattern pattern(YamlNode files) {
        try {
            return new PathPattern(files.text());
        } catch (IllegalArgumentException e) {
            throw files.error("Cannot use '" + files.text() + "' as a pattern: " + e.getMessage() + ".");
        }
    }

    /// A capture that nothing uses is most likely mistyped, and would leave its column empty.
    private static void checkCaptures(YamlNode node, PathPattern files, List<String> unit, List<ColumnRecipe> columns) {
        for (String capture : unit) {
            if (!files.captures().contains(capture)) {
                throw node.error("The recipe's unit is {" + capture + "}, which every table's files must capture. "
                        + Spelling.suggest(capture, files.captures()));
            }
        }
        Set<String> unused = new LinkedHashSet<>(files.captures());
        unused.removeAll(unit);
        for (ColumnRecipe column : columns) {
            if (column.source() instanceof ColumnRecipe.FromPath(String capture)) unused.remove(capture);
        }
        if (unused.isEmpty()) return;
        String capture = unused.iterator().next();
        throw node.error("No column takes {" + capture + "}. Add one, or write * instead. "
                + Spelling.suggest(
                        capture, columns.stream().map(ColumnRecipe::name).toList()));
    }

    private static List<String> columnNames(YamlNode table, String key, Set<String> valid) {
        List<String> names = new ArrayList<>();
        for (YamlNode item : table.items(key)) {
            if (!valid.contains(item.text())) throw item.unknown("column", item.text(), valid);
            if (names.contains(item.text())) throw item.error("'" + item.text() + "' stands twice.");
            names.add(item.text());
        }
        return names;
    }

    private static void requirePlainName(YamlNode node, String name, String what) {
        if (!PLAIN_NAME.matcher(name).matches()) {
            throw node.error("'" + name + "' cannot name a " + what
                    + ". Use up to 64 letters, digits and underscores, starting with a letter.");
        }
    }
}
