package dev.wayload.internal.step;

import com.google.common.geometry.S2CellId;
import com.google.common.geometry.S2LatLng;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.recipe.Roles;

/// What the steps do with a table's longitude and latitude.
public final class Positions {
    private final TableSchema schema;
    private final int lon;
    private final int lat;

    public Positions(TableSchema schema, Roles.Position position) {
        this.schema = schema;
        lon = schema.indexOf(position.lon());
        lat = schema.indexOf(position.lat());
    }

    /// Each row's S2 cell at a level; NULL where a coordinate is.
    public Column cells(Batch batch, int level) {

        long[] cells = new long[batch.rows()];
        byte[] marks = batch.column(lon).marks(cells.length);
        for (int row = 0; row < cells.length; row++) {
            if (batch.column(lat).isNull(row)) marks[row] = 0;
            cells[row] = S2CellId.fromLatLng(S2LatLng.fromDegrees(
                            batch.column(lat).toDouble(schema.type(lat), row),
                            batch.column(lon).toDouble(schema.type(lon), row)))
                    .parent(level)
                    .id();
        }
        return Column.of(cells, marks);
    }

    /// The rows whose position is not on the earth.
    RowProblems offTheEarth(Batch batch) {
        RowProblems problems = new RowProblems();
        findBeyond(batch, lat, 90, problems);
        findBeyond(batch, lon, 180, problems);
        return problems;
    }

    private void findBeyond(Batch batch, int index, int limit, RowProblems problems) {
        ColumnType type = schema.type(index);
        Column column = batch.column(index);
        for (int row = 0; row < batch.rows(); row++) {
            if (Math.abs(column.toDouble(type, row)) <= limit || column.isNull(row)) continue;
            problems.add(
                    row,
                    "Cannot take '" + column.text(type, row) + "' for "
                            + schema.fields().get(index).name() + ": expected -" + limit + " to " + limit + " degrees."
                            + (index == lat ? " Are latitude and longitude swapped?" : ""));
        }
    }
}
