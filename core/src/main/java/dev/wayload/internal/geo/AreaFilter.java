package dev.wayload.internal.geo;

import static java.util.stream.Collectors.joining;

import com.google.common.geometry.S2CellId;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.sql.Sql;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBScalarFunctionBuilder;
import org.duckdb.DuckDBWritableVector;
import org.locationtech.jts.geom.Envelope;

/// Writes the conditions that hold inside a region, in forms that DuckDB checks against row groups' statistics:
/// comparisons with constants of the column's own type, and lists of them.
public final class AreaFilter {
    private static final String FUNCTION = "_wayload_inside";

    private final Region region;

    /// Its conditions work on this connection, which can have only one filter.
    public AreaFilter(Connection duck, Region region) throws SQLException {
        this.region = region;
        if (region.fillsBounds()) return;
        try (DuckDBScalarFunctionBuilder function = DuckDBFunctions.scalarFunction()) {
            function.withName(FUNCTION)
                    .withParameters(DuckDBColumnType.DOUBLE, DuckDBColumnType.DOUBLE)
                    .withReturnType(DuckDBColumnType.BOOLEAN)
                    .withVectorizedFunction(this::testPoints)
                    .register(duck);
        }
    }

    /// Holds for exactly the positions inside.
    public String contains(Field lon, Field lat) {
        Box box = region.bounds();
        String inBox =
                atLeast(lat, box.south()) + " AND " + atMost(lat, box.north()) + " AND (" + atLeast(lon, box.west())
                        + (box.sides().size() == 1 ? " AND " : " OR ") + atMost(lon, box.east()) + ")";
        if (region.fillsBounds()) return inBox;
        return "%s AND %s(%s::DOUBLE, %s::DOUBLE)"
                .formatted(inBox, FUNCTION, Sql.name(lon.name()), Sql.name(lat.name()));
    }

    /// Holds at least for the S2 cells, of this level, of the positions inside.
    public String mayContainCell(String column, int level) {
        List<S2CellId> cells = Covering.of(region, level);
        if (cells.getFirst().level() == level)
            return cells.stream().map(AreaFilter::literal).collect(joining(", ", Sql.name(column) + " IN (", ")"));
        // An OR of ranges skips nothing, so this is one. The bounds on the position skip most of what lies in its gaps.
        return Sql.name(column) + " BETWEEN " + literal(cells.getFirst().rangeMin()) + " AND "
                + literal(cells.getLast().rangeMax());
    }

    /// Holds at least for the boxes around a position inside. Their west exceeds their east across the antimeridian.
    public String mayMeetBox(Field west, Field south, Field east, Field north) {
        String wraps = Sql.name(west.name()) + " > " + Sql.name(east.name());
        StringJoiner sides = new StringJoiner(" OR ", "(", ")");
        for (Box side : region.bounds().sides()) {
            sides.add("CASE WHEN %1$s THEN %2$s OR %3$s ELSE %2$s AND %3$s END"
                    .formatted(wraps, atMost(west, side.east()), atLeast(east, side.west())));
        }
        return atLeast(north, region.bounds().south()) + " AND "
                + atMost(south, region.bounds().north()) + " AND " + sides;
    }

    private static String atLeast(Field column, BigDecimal bound) {
        return compare(column, " >= ", bound, RoundingMode.CEILING);
    }

    private static String atMost(Field column, BigDecimal bound) {
        return compare(column, " <= ", bound, RoundingMode.FLOOR);
    }

    /// A float's bound is rounded as its values were when they were read. A decimal's is rounded inwards, which changes
    /// no answer, and is left for DuckDB to widen if the column's type cannot hold it.
    private static String compare(Field column, String operator, BigDecimal bound, RoundingMode inwards) {
        ColumnType type = column.type();
        String constant = type.isFloat()
                ? "'" + bound + "'::" + Sql.type(type)
                : bound.setScale(type.scale(), inwards).toPlainString();
        return Sql.name(column.name()) + operator + constant;
    }

    private static String literal(S2CellId cell) {
        return Long.toUnsignedString(cell.id()) + "::UBIGINT";
    }

    private void testPoints(DuckDBDataChunkReader points, DuckDBWritableVector inside) {
        DuckDBReadableVector lons = points.vector(0);
        DuckDBReadableVector lats = points.vector(1);
        for (long row = 0, rows = points.rowCount(); row < rows; row++) {
            double lon = lons.getDouble(row, Double.NaN);
            double lat = lats.getDouble(row, Double.NaN);
            inside.setBoolean(row, Region.isOnEarth(lon, lat) && region.meets(new Envelope(lon, lon, lat, lat)));
        }
    }
}
