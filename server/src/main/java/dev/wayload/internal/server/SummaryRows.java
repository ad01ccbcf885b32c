package dev.wayload.internal.server;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.Texts;
import dev.wayload.internal.store.Destination;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKBReader;
import org.locationtech.jts.io.WKTWriter;

/// Makes the rows of a summary fit for a server, which takes a geometry as well-known text.
///
/// @param limits as [Destination#limits]
record SummaryRows(TableSchema schema, Map<String, Destination.Range> limits) {
    /// JTS writes 16 places unless told, which a double below 1 can exceed.
    private static final PrecisionModel ALL_DIGITS = new PrecisionModel(1e300);

    Batch fit(Batch batch) throws IOException {
        List<Column> columns = new ArrayList<>();
        for (TableSchema.Field field : schema.fields()) {
            Column column = batch.column(columns.size());
            Destination.Range range = limits.get(field.name());
            if (range != null) requireWithin(range, field, column, batch.rows());
            columns.add(field.type().kind() == ColumnType.Kind.GEOMETRY ? asText(column, batch.rows()) : column);
        }
        return new Batch(batch.rows(), columns);
    }

    /// A group is no record, so it cannot be a reject.
    private void requireWithin(Destination.Range range, TableSchema.Field field, Column column, int rows) {
        for (int row = 0; row < rows; row++) {
            if (column.isNull(row) || (column.value(row) >= range.min() && column.value(row) <= range.max())) continue;
            throw new WayloadException(
                    schema.name() + "." + field.name() + " would be " + column.text(field.type(), row) + ", which "
                            + range.holder() + " cannot hold. Widen that column, or unload the input with such rows.");
        }
    }

    private static Column asText(Column binary, int rows) throws IOException {
        WKBReader reader = new WKBReader();
        WKTWriter writer = new WKTWriter();
        writer.setPrecisionModel(ALL_DIGITS);
        CellGrid grid = new CellGrid(1);
        grid.addRows(rows);
        for (int row = 0; row < rows; row++) {
            if (binary.isNull(row)) continue;
            int entry = (int) binary.value(row);
            Texts texts = binary.texts();
            try {
                grid.setText(
                        row,
                        0,
                        writer.write(
                                reader.read(Arrays.copyOfRange(texts.bytes(), texts.start(entry), texts.end(entry)))));
            } catch (ParseException e) {
                throw new IOException(e);
            }
        }
        return grid.toColumn(0, null);
    }
}
