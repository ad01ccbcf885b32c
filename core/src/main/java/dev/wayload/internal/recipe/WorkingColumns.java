package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The columns that a table has so far, while its `columns:` and `steps:` are being read.
final class WorkingColumns {
    private final List<String> partition;
    private final Map<String, ColumnRecipe> columns = new LinkedHashMap<>();
    private final Set<String> leading = new HashSet<>();
    private final Set<String> unstored = new HashSet<>();
    private final Set<String> taken = new HashSet<>(Set.of(TableSchema.INPUT_COLUMN, ""));

    WorkingColumns(List<String> partition) {
        this.partition = partition;
    }

    /// Whether the column that `node` declares is one of the partition's.
    boolean partitions(YamlNode node) {
        return partition.contains(node.key());
    }

    List<String> partition() {
        return partition;
    }

    /// Adds the column that `node` declares.
    ColumnRecipe add(YamlNode node, ColumnRecipe column) {
        return add(node, column, !node.isMapping() || node.optional("store") == null || node.flag("store"));
    }

    /// Adds a key, which is stored before the other columns.
    ColumnRecipe addLeading(YamlNode place, ColumnRecipe column) {
        leading.add(column.name());
        return add(place, column, true);
    }

    ColumnRecipe add(YamlNode place, ColumnRecipe column, boolean stored) {
        String name = column.name();
        if (!taken.add(name.toLowerCase(Locale.ROOT))) {
            throw place.error("The name '" + name + "' is taken. Give this column another, with from:.");
        }
        if (partition.contains(name)) {
            place.requirePlainName(name, "partition column");
            ColumnParser.requireFitForFolders(place, column.type());
        }
        columns.put(name, column);
        if (!stored) unstored.add(name);
        return column;
    }

    @Nullable
    ColumnRecipe get(String name) {
        return columns.get(name);
    }

    /// The column that `place` refers to.
    ColumnRecipe require(YamlNode place, String name) {
        ColumnRecipe column = columns.get(name);
        if (column == null) throw place.unknown("column", name, names());
        return column;
    }

    Set<String> names() {
        return columns.keySet();
    }

    List<TableSchema.Field> fields() {
        return columns.values().stream().map(ColumnRecipe::field).toList();
    }

    List<TableSchema.Field> storedFields() {
        return fields().stream()
                .filter(field -> !unstored.contains(field.name()))
                .sorted(Comparator.comparing(field -> !leading.contains(field.name())))
                .toList();
    }
}
