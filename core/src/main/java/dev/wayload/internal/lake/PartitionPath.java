package dev.wayload.internal.lake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.CodedColumn;
import dev.wayload.internal.layout.SortedRows;
import java.net.URLDecoder;
import java.time.LocalDate;
import java.util.HexFormat;

/// Names the folder of a partition: `day=2024-06-15/city=M%C3%BCnchen/`.
final class PartitionPath {
    /// What Hive, Spark, DuckDB, pyarrow and Polars all read as NULL.
    static final String NULL = "__HIVE_DEFAULT_PARTITION__";

    private PartitionPath() {}

    static String of(TableSchema schema, SortedRows rows, int place) {
        StringBuilder path = new StringBuilder(schema.name()).append('/');
        int[] code = new int[1];
        for (String name : schema.partition()) {
            SortedRows.SortedColumn column = rows.keyColumn(schema.indexOf(name));
            column.copyCodes(place, place + 1, code);
            path.append(name)
                    .append('=')
                    .append(code[0] == 0 ? NULL : value(column.coded(), code[0]))
                    .append('/');
        }
        return path.toString();
    }

    /// The one row that a folder such as `day=2024-06-15` stands for.
    ///
    /// @param partition the columns of the partition alone
    static Batch values(String folder, TableSchema partition) {
        CellGrid grid = new CellGrid(partition.fields().size());
        int row = grid.addRow();
        String[] parts = folder.split("/", -1);
        for (int column = 0; column < partition.fields().size(); column++) {
            String value = parts[column].substring(parts[column].indexOf('=') + 1);
            if (value.equals(NULL)) continue;
            switch (partition.type(column).kind()) {
                case STRING -> grid.setText(row, column, URLDecoder.decode(value, UTF_8));
                case DATE -> grid.setNumber(row, column, LocalDate.parse(value).toEpochDay());
                case BOOL -> grid.setNumber(row, column, Boolean.parseBoolean(value) ? 1 : 0);
                default -> grid.setNumber(row, column, Long.parseLong(value));
            }
        }
        return grid.takeBatch();
    }

    private static String value(CodedColumn column, int code) {
        return switch (column.type().kind()) {
            case STRING -> escape(column.texts().copyOf(code - 1));
            case DATE -> LocalDate.ofEpochDay(column.number(code)).toString();
            case BOOL -> Boolean.toString(column.number(code) != 0);
            default -> Long.toString(column.number(code));
        };
    }

    /// Percent-encodes all but letters, digits, `-`, `_` and `.`, so that no value can reach outside its folder. A word
    /// that a reader would take for NULL has its first letter encoded too.
    static String escape(byte[] text) {
        String plain = new String(text, ISO_8859_1);
        boolean looksNull = plain.equalsIgnoreCase("null") || plain.equals(NULL);
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length; i++) {
            char c = plain.charAt(i);
            boolean safe = c < 0x80 && (Character.isLetterOrDigit(c) || c == '-' || c == '_' || c == '.');
            if (safe && !(looksNull && i == 0)) escaped.append(c);
            else escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits(text[i]));
        }
        return escaped.toString();
    }
}
