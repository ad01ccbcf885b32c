package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.store.Destination;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Creates a recipe's table or checks the one that exists, and works out how to send each column.
final class TableFitter {
    /// How one column is sent.
    ///
    /// @param holdsNull whether the server's column does
    /// @param hasDefault whether it has a DEFAULT, which only the server can fill in
    /// @param parsed whether the server makes another type of the text
    /// @param blank the text that stands in for a NULL; the server would try to parse an empty one
    record Sent(Wire wire, boolean holdsNull, boolean hasDefault, boolean parsed, String blank) {}

    /// @param columns by name; the input column is among them only if the table has it
    record Fitted(ServerTable table, Map<String, Sent> columns) {}

    private final Database database;
    private final ZoneId serverZone;
    private final boolean reload;

    TableFitter(Database database, boolean reload) throws IOException {
        this.database = database;
        this.reload = reload;
        serverZone =
                ZoneId.of(database.query("SELECT timezone()").getFirst().get(0).asString());
    }

    /// @param known whether the ledger has written to the table before
    Fitted fit(Definitions.Table wanted, boolean known) throws IOException {
        ServerTable table = ServerTable.read(database, wanted.name());
        if (table == null) database.query(wanted.create(database));
        else requireUsable(table, known);
        if (table != null && !table.isMarked() && !wanted.key().isEmpty()) {
            throw mismatch(
                    table,
                    "lacks _input, by which the rows of a table with a key are replaced, so none can be adopted or appended either; add it as Int32 to the empty table, or drop the table");
        }
        if (table == null || (table.isMarked() && evolve(table, wanted))) {
            table = requireNonNull(ServerTable.read(database, wanted.name()));
            requireUsable(table, true);
        }
        if (!known && !wanted.name().equals(Rejects.SCHEMA.name())) Staging.rehearse(database, table);
        Map<String, Sent> columns = new LinkedHashMap<>();
        for (TableSchema.Field field : wanted.schema().fields()) {
            if (table.isMarked() || !field.name().equals(TableSchema.INPUT_COLUMN))
                columns.put(field.name(), sent(table, field));
        }
        return new Fitted(table, columns);
    }

    void requireExactKeys(TableRecipe recipe, Fitted fitted) {
        RowKey key = recipe.key();
        String problem = key == null ? null : KeyColumns.problem(recipe, key, fitted);
        if (problem != null) throw mismatch(fitted.table(), problem);
    }

    private void requireUsable(ServerTable table, boolean known) throws IOException {
        if (!table.engine().matches("(Replicated|Shared)?MergeTree")) {
            throw mismatch(
                    table,
                    "has the engine " + table.engine()
                            + ", in which rows cannot be counted on; use a plain, Replicated or Shared MergeTree");
        }
        if (!table.views().isEmpty()) {
            throw mismatch(
                    table,
                    "feeds the materialized view " + table.views().getFirst()
                            + ", which would not see the partitions that Wayload attaches; use a refreshable view");
        }
        if (!known && table.isMarked() && database.number("SELECT count() FROM " + database.table(table.name())) > 0) {
            throw mismatch(table, "has rows that were numbered by another ledger; drop it, or use another database");
        }
    }

    /// Follows a recipe that has gained columns or changed their types, and tells whether the table has changed.
    private boolean evolve(ServerTable table, Definitions.Table wanted) throws IOException {
        List<String> changes = new ArrayList<>();
        for (TableSchema.Field field : wanted.schema().fields()) {
            ServerTable.Column column = table.columns().get(field.name());
            if (column == null) {
                changes.add("ADD COLUMN IF NOT EXISTS " + wanted.laterColumn(field));
            } else if (column.comment().startsWith(Definitions.TYPE_COMMENT)
                    && !column.comment().equals(Definitions.comment(field.type()))) {
                if (database.number("SELECT count() FROM " + database.table(table.name())) == 0) {
                    database.query(wanted.create(database).replaceFirst("TABLE IF NOT EXISTS", "OR REPLACE TABLE"));
                    return true;
                }
                requireWidening(table, field, ServerType.parse(column.type()));
                changes.add("MODIFY COLUMN " + wanted.column(field));
            }
        }
        List<String> names = List.copyOf(wanted.options().aliases().keySet());
        for (int alias = 0; alias < names.size(); alias++) {
            if (!table.columns().containsKey(names.get(alias)))
                changes.add("ADD COLUMN IF NOT EXISTS " + wanted.aliases().get(alias));
        }
        if (!changes.isEmpty())
            database.query("ALTER TABLE " + database.table(table.name()) + " " + String.join(", ", changes));
        return !changes.isEmpty();
    }

    /// The loaded rows stay until their inputs are redone, so the new type must hold them too.
    private void requireWidening(ServerTable table, TableSchema.Field field, ServerType old) {
        Kind kind = field.type().kind();
        Matcher integer = Pattern.compile("(U?)Int(\\d+)").matcher(old.plain());
        boolean widens = field.type().isText()
                || (kind == Kind.FLOAT64 && old.plain().matches("Float32|U?Int(8|16|32)"))
                || (integer.matches()
                        && kind.integerBits > Integer.parseInt(integer.group(2))
                        && (kind.signed || !integer.group(1).isEmpty()));
        if (widens && reload) return;
        throw mismatch(
                table,
                "was loaded with another type for " + field.name()
                        + (widens
                                ? "; add --reload to load its inputs again"
                                : ", which --reload cannot change in place; take its inputs out with 'wayload unload', and run again"));
    }

    private Sent sent(ServerTable table, TableSchema.Field field) throws IOException {
        ServerTable.Column column = table.columns().get(field.name());
        if (column == null) {
            throw mismatch(table, "has no column " + field.name() + "; add it, or give it store: false in the recipe");
        }
        if (!column.defaultKind().matches("|DEFAULT")) {
            throw mismatch(
                    table,
                    "has " + field.name() + " as " + column.defaultKind()
                            + ", which cannot be stored to; give it store: false in the recipe");
        }
        ServerType type = ServerType.parse(column.type());
        Wire wire = Wire.of(field.type(), type, serverZone);
        if (wire == null) {
            throw mismatch(
                    table,
                    "has " + field.name() + " as " + column.type() + ", which cannot hold the recipe's " + field.type()
                            + "; change one of them");
        }
        Destination.Range range = wire.range();
        if (field.name().equals(TableSchema.INPUT_COLUMN)
                && (!type.family().contains("Int") || (range != null && range.max() < Integer.MAX_VALUE))) {
            throw mismatch(table, "has _input as " + column.type() + ", which cannot number all inputs; make it Int32");
        }
        boolean parsed = wire.width() == 0 && !type.plain().equals("String");
        String blank = parsed && !type.nullable() ? defaultText(type) : "";
        return new Sent(wire, type.nullable(), !column.defaultKind().isEmpty(), parsed, blank);
    }

    private String defaultText(ServerType type) throws IOException {
        return database.query("SELECT toString(defaultValueOfTypeName(" + Quoting.literal(type.plain()) + "))")
                .getFirst()
                .get(0)
                .asString();
    }

    private UsageException mismatch(ServerTable table, String problem) {
        return new UsageException("The table " + database.name() + "." + table.name() + " " + problem + ".");
    }
}
