package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import java.util.List;

/// A table's `key:` and `version:`. Of all rows with one key it keeps that with the highest version, and of those the
/// one with the highest digest.
public record RowKey(List<String> columns, String version) {
    /// The stored column that settles ties, whatever the order in which rows arrive.
    public static final String DIGEST_COLUMN = "_digest";

    /// Checks the key against what the table stores, and adds the column of digests.
    static RowKey parse(YamlNode table, WorkingColumns working, List<Step> steps) {
        List<String> stored =
                working.storedFields().stream().map(TableSchema.Field::name).toList();
        YamlNode key = table.required("key");
        List<String> columns = table.names("key", working.names());
        if (columns.isEmpty()) throw key.error("A key has at least one column.");
        for (String name : columns) {
            ColumnType type = storedType(key, name, working, stored);
            if (type.isFloat() || type.kind() == Kind.JSON)
                throw key.error("Equal values can differ in a " + type + ", so " + name + " cannot be part of a key.");
        }
        YamlNode version = table.required("version");
        ColumnType type = storedType(version, version.text(), working, stored);
        if (type.isText() || type.isFloat() || type.kind() == Kind.BOOL)
            throw version.error("A version is a timestamp, date, integer or decimal, and this is " + type + ".");
        if (columns.contains(version.text()))
            throw version.error("As a part of the key, " + version.text() + " would never replace a row.");
        for (Step step : steps) {
            if (step instanceof Step.Distinct)
                throw key.error("A key drops repeated rows, in any order. Remove the step distinct.");
            if (step instanceof Step.Register)
                throw key.error(
                        "A register cannot forget a row that is replaced. Remove the step register or the key.");
        }
        working.add(key, ColumnRecipe.plain(DIGEST_COLUMN, ColumnType.of(Kind.INT64)), true);
        return new RowKey(columns, version.text());
    }

    private static ColumnType storedType(YamlNode place, String name, WorkingColumns working, List<String> stored) {
        ColumnRecipe column = working.get(name);
        if (column == null) throw place.unknown("column", name, stored);
        if (!stored.contains(name))
            throw place.error("Later rows are compared with " + name + ", so it must be stored.");
        return column.type();
    }
}
