package dev.wayload.internal.zone;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.LoadSummary;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.format.FieldMatch;
import dev.wayload.internal.geo.BadShapesException;
import dev.wayload.internal.geo.Feature;
import dev.wayload.internal.recipe.Spelling;
import dev.wayload.internal.recipe.Step;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/// Zones with the properties that one step takes, in the types of its columns. Any number of threads may use it.
public final class ZoneTable {
    /// So many points' coordinates stay in the first-level cache.
    private static final int POINTS_AT_ONCE = 512;

    private final Zones zones;
    private final Batch properties;

    /// Converts the properties.
    ///
    /// @throws BadShapesException if no zone has one of the properties, or a value does not fit its column
    public ZoneTable(Zones zones, List<Step.Zone.Property> taken) throws BadShapesException {
        this.zones = zones;
        CellGrid grid = new CellGrid(taken.size());
        grid.addRows(zones.features().size());
        for (int column = 0; column < taken.size(); column++) {
            CellParser parser = new CellParser(taken.get(column).column(), grid.column(column));
            String name = spelling(taken.get(column).name(), zones.features());
            for (int row = 0; row < grid.rows(); row++) put(zones.features().get(row), name, parser, row);
        }
        properties = grid.takeBatch();
    }

    /// Properties match as the fields of a CSV file do.
    private static String spelling(String wanted, List<Feature> features) throws BadShapesException {
        Set<String> names = new LinkedHashSet<>();
        for (Feature feature : features) names.addAll(feature.properties().keySet());
        if (names.contains(wanted)) return wanted;
        for (String name : names) if (FieldMatch.fold(name).equals(FieldMatch.fold(wanted))) return name;
        throw new BadShapesException("no zone has the property '" + wanted + "'. " + Spelling.suggest(wanted, names));
    }

    private static void put(Feature zone, String name, CellParser parser, int row) throws BadShapesException {
        String value = zone.properties().get(name);
        if (value == null) return;
        if (value.contains("\uFFFD")) {
            throw new BadShapesException(
                    "in " + zone.place() + ", " + name
                            + " has an unreadable character. For a Shapefile, name the encoding in its .cpg file, such as 1252");
        }
        byte[] text = value.getBytes(UTF_8);
        if (!parser.putLoose(row, text, 0, text.length))
            throw new BadShapesException(zone.place() + " does not fit. " + parser.problem());
    }

    /// A row for each zone, and a column for each of the step's properties.
    public Batch properties() {
        return properties;
    }

    /// The zone of each row, or [ZoneIndex#NO_ZONE].
    public int[] locate(int rows, Column lon, ColumnType lonType, Column lat, ColumnType latType) {
        ZoneIndex index = zones.index();
        int[] found = new int[rows];
        long[] held = new long[POINTS_AT_ONCE];
        double[] lons = new double[POINTS_AT_ONCE];
        double[] lats = new double[POINTS_AT_ONCE];
        for (int from = 0; from < rows; from += POINTS_AT_ONCE) {
            int count = Math.min(POINTS_AT_ONCE, rows - from);
            copyDegrees(lon, lonType, from, count, held, lons);
            copyDegrees(lat, latType, from, count, held, lats);
            index.locate(lons, lats, count, found, from);
        }
        return found;
    }

    private static void copyDegrees(
            Column column, ColumnType type, int from, int count, long[] held, double[] degrees) {
        column.copyValues(from, from + count, held);
        for (int i = 0; i < count; i++) degrees[i] = type.toDouble(held[i]);
        if (!column.hasNulls()) return;
        for (int i = 0; i < count; i++) if (column.isNull(from + i)) degrees[i] = Double.NaN;
    }

    public LoadSummary.Zones summary(long misses) {
        return zones.summary(misses);
    }
}
