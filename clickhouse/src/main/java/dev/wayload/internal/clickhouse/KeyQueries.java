package dev.wayload.internal.clickhouse;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.server.KeyScan;
import dev.wayload.internal.sql.RowReader;
import java.io.IOException;
import java.util.List;

/// Reads the keys of a table whose columns [KeyColumns] has accepted.
record KeyQueries(Database database, KeyScan scan) {
    void read(RowReader.Sink sink) throws IOException {
        if (!database.has(scan.table())) return;
        List<TableSchema.Field> fields = scan.columns().fields();
        String sql = fields.stream().map(KeyQueries::held).collect(joining(", ", "SELECT ", " FROM "))
                + database.table(scan.table());
        database.stream(sql, fields.stream().map(TableSchema.Field::type).toList(), batch -> {
            Column inputs = batch.columns().getLast();
            Batch wanted = batch.where(row -> !inputs.isNull(row) && scan.wants(inputs.value(row)));
            if (wanted.rows() > 0) sink.accept(wanted);
        });
    }

    /// A column's values as batches hold them, in a type of [NativeReader].
    private static String held(TableSchema.Field field) {
        ColumnType type = field.type();
        String name = Quoting.name(field.name());
        if (type.isText()) return "CAST(" + name + " AS Nullable(String))";
        String number = switch (type.kind()) {
            case DECIMAL -> "reinterpretAsInt64(toDecimal64(" + name + ", " + type.scale() + "))";
            case TIMESTAMP -> "reinterpretAsInt64(toDateTime64(" + name + ", " + type.storedScale() + ", 'UTC'))";
            default -> "toInt64(" + name + ")"; // the days of a date, and the bits of a UInt64
        };
        return "CAST(" + number + " AS Nullable(Int64))";
    }

    long countRepeated() throws IOException {
        String key =
                scan.values().stream().map(field -> Quoting.name(field.name())).collect(joining(", "));
        return database.number("SELECT count() FROM (SELECT 1 FROM " + database.table(scan.table()) + " GROUP BY " + key
                + " HAVING count() > 1)");
    }
}
