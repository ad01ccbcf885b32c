package dev.wayload.internal.guess;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.format.parquet.ParquetInput;
import dev.wayload.internal.recipe.Format;
import dev.wayload.internal.sql.Conversion;
import java.util.List;
import java.util.regex.Pattern;

/// Takes the fields of a Parquet or ORC file, with their types, from its footer.
final class ParquetFields {
    private static final ColumnType TEXT = ColumnType.of(Kind.STRING);
    private static final Pattern NESTED = Pattern.compile("(?s)(STRUCT|MAP|UNION)\\(.*|.*]|JSON");

    private ParquetFields() {}

    static TableSample of(ParquetInput file, Format format) {
        TableSample table = new TableSample(format, List.of(), CsvDialect.NONE);
        for (ParquetInput.Field field : file.fields()) {
            // A struct's own fields follow it.
            if (field.type().startsWith("STRUCT") && field.type().endsWith(")")) continue;
            FieldSample sample = new FieldSample(List.of(field.name().split("(?<=[^/])/(?=[^/])", -1)), false);
            sample.nested = NESTED.matcher(field.type()).matches();
            sample.declared.add(Conversion.of(field.type(), TEXT).source());
            table.add(sample);
        }
        return table;
    }
}
