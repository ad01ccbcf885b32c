package dev.wayload.internal.summary;

import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ByteOrderValues;
import org.locationtech.jts.io.WKBWriter;

/// Turns edges into polygons.
final class Boxes {
    private static final GeometryFactory FACTORY = new GeometryFactory();
    private static final ColumnType DEGREES = ColumnType.of(ColumnType.Kind.FLOAT64);

    private Boxes() {}

    /// @param edges west, south, east and north, as doubles
    static Column of(List<Column> edges, int rows) {
        WKBWriter writer = new WKBWriter(2, ByteOrderValues.LITTLE_ENDIAN);

        CellGrid grid = new CellGrid(1);
        grid.addRows(rows);
        for (int row = 0; row < rows; row++) {
            if (edges.get(0).isNull(row) || edges.get(1).isNull(row)) continue;
            byte[] binary = writer.write(box(
                    edges.get(0).toDouble(DEGREES, row),
                    edges.get(1).toDouble(DEGREES, row),
                    edges.get(2).toDouble(DEGREES, row),
                    edges.get(3).toDouble(DEGREES, row)));
            grid.setNumber(row, 0, grid.column(0).dictionary().append(binary, 0, binary.length));
        }
        return grid.toColumn(0, null);
    }

    /// Maps are flat, so a box across the antimeridian is cut in two there.
    private static Geometry box(double west, double south, double east, double north) {
        if (west <= east) return rectangle(west, south, east, north);
        return FACTORY.createMultiPolygon(
                new Polygon[] {rectangle(west, south, 180, north), rectangle(-180, south, east, north)});
    }

    private static Polygon rectangle(double west, double south, double east, double north) {
        Coordinate first = new Coordinate(west, south);
        return FACTORY.createPolygon(new Coordinate[] {
            first, new Coordinate(east, south), new Coordinate(east, north), new Coordinate(west, north), first
        });
    }
}
