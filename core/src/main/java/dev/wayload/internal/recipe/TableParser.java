package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.RowGroups;
import dev.wayload.internal.batch.TableSchema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Reads one entry under `tables:`, or the part of a lookup that says how it is read.
final class TableParser {
    static final List<String> KEYS = List.of(
            "files",
            "format",
            "records",
            "csv",
            "columns",
            "steps",
            "computed",
            "roles",
            "key",
            "version",
            "partition",
            "sort",
            "row_groups",
            "parquet",
            "clickhouse",
            "elasticsearch");

    static final List<String> ROW_GROUP_KEYS = List.of("rows", "filled");
    private static final int MAX_COLUMNS = 2000;

    private final YamlNode table;
    private final PathPattern files;
    private final SideSources sources;

    TableParser(YamlNode table, PathPattern files, SideSources sources) {
        this.table = table;
        this.files = files;
        this.sources = sources;
    }

    static TableRecipe parse(YamlNode table, List<String> unit, SideSources sources) {
        table.allowOnly(KEYS);
        if (table.optional("key") != null && table.optional("version") == null)
            throw table.required("key").error("Say which of a key's rows is the newest, as in version: updated_at.");
        YamlNode files = table.required("files");
        TableRecipe parsed = new TableParser(table, pattern(files), sources).parse();
        checkCaptures(files, parsed.files(), unit, parsed.columns());
        return parsed;
    }

    TableRecipe parse() {
        YamlNode pointer = table.optional("records");
        List<String> records = pointer == null ? List.of() : ColumnParser.keys(pointer.text());
        Map<String, YamlNode> declared = table.required("columns").entries();
        if (declared.isEmpty() || declared.size() > MAX_COLUMNS) {
            throw table.required("columns").error("A table has from 1 to " + MAX_COLUMNS + " columns.");
        }
        WorkingColumns working = new WorkingColumns(
                table.items("partition").stream().map(YamlNode::text).toList());
        List<ColumnRecipe> columns = new ArrayList<>();
        for (YamlNode node : declared.values()) {
            columns.add(working.add(node, new ColumnParser(node, files, records).parse(working.partitions(node))));
        }
        YamlNode named = table.optional("roles");
        Roles roles = named == null ? Roles.NONE : Roles.parse(named);
        List<Step> steps = new StepParser(table.key(), working, roles, sources).parse(table.items("steps"));
        RowKey key = table.optional("version") == null ? null : RowKey.parse(table, working, steps);
        List<TableSchema.Field> stored = working.storedFields();
        if (stored.isEmpty()) throw table.required("columns").error("A table stores at least one column.");
        List<String> names = stored.stream().map(TableSchema.Field::name).toList();
        YamlNode csv = table.optional("csv");
        YamlNode clickHouse = table.optional("clickhouse");
        YamlNode elasticsearch = table.optional("elasticsearch");
        TableSchema schema = new TableSchema(
                        table.key(), stored, table.names("partition", names), table.names("sort", names))
                .with(rowGroups());
        YamlNode parquet = table.optional("parquet");
        if (parquet != null) schema = schema.with(ParquetOptions.parse(parquet, schema));
        if (named != null) Roles.check(named, schema);
        if (key != null && schema.hidesColumns())
            throw table.required("key")
                    .error(
                            "To replace a row, Wayload must read its file, and it cannot read split integers. Give them another encoding.");
        return new TableRecipe(
                schema,
                files,
                format(!records.isEmpty()),
                records,
                csv == null ? CsvOptions.OPEN : CsvOptions.parse(csv, columns),
                columns,
                steps,
                new TableSchema(table.key(), working.fields(), List.of(), List.of()),
                computed(names),
                roles,
                key,
                clickHouse == null ? ClickHouseOptions.NONE : ClickHouseOptions.parse(clickHouse, names),
                elasticsearch == null
                        ? ElasticsearchOptions.usual(table.key())
                        : ElasticsearchOptions.parse(elasticsearch, schema));
    }

    private RowGroups rowGroups() {
        YamlNode node = table.optional("row_groups");
        if (node == null) return RowGroups.USUAL;
        node.allowOnly(ROW_GROUP_KEYS);
        List<String> sort = table.items("sort").stream().map(YamlNode::text).toList();
        if (node.flag("filled")
                && (sort.size() < 2
                        || table.items("partition").stream().anyMatch(item -> sort.contains(item.text())))) {
            throw node.error(
                    "Filled row groups need a sort of two or more columns, none of which partitions the table.");
        }
        YamlNode rows = node.optional("rows");
        int most = RowGroups.USUAL.rows();
        return new RowGroups(rows == null ? most : rows.number(RowGroups.MIN_ROWS, most), node.flag("filled"));
    }

    private SequencedMap<String, Step.Expression> computed(List<String> stored) {
        SequencedMap<String, Step.Expression> computed = new LinkedHashMap<>();
        for (YamlNode column : table.entriesOf("computed")) {
            column.requirePlainName(column.key(), "column");
            if (Stream.concat(stored.stream(), computed.keySet().stream()).anyMatch(column.key()::equalsIgnoreCase))
                throw column.error(column.key() + " is a column already.");
            computed.put(column.key(), column.expression());
        }
        return computed;
    }

    private @Nullable Format format(boolean hasRecords) {
        YamlNode node = table.optional("format");
        if (node == null && !hasRecords) return null;
        List<Format> formats = List.of(Format.values());
        Format format = node == null
                ? Format.JSON
                : formats.get(node.oneOf(formats.stream().map(Format::word).toList()));
        if (hasRecords && format != Format.JSON) throw table.required("records").error("Only JSON has 'records'.");
        YamlNode csv = table.optional("csv");
        if (csv != null && format != Format.CSV)
            throw csv.error("'csv' has no meaning for files that are read as " + format.word() + ".");
        return format;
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
}
