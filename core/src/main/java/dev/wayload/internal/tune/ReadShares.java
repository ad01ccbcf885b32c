package dev.wayload.internal.tune;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.RowGroups;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/// How much of a table a query reads, if it skips row groups by their least and greatest values as readers do.
///
/// Scattered rows are cut into about as many groups as a few million compacted pings get. The queries are centred on
/// some of those rows, and so ask most often where most data is.
final class ReadShares {
    static final int GROUPS = 256;
    static final double KM_PER_DEGREE = 111.32;
    private static final int QUERIES = 200;

    private record Row(Batch batch, int index) {}

    private final TableSchema schema;
    private final List<List<Row>> groups = new ArrayList<>();
    private final List<Row> inSample = new ArrayList<>();
    private final int rows;

    ReadShares(Sample scattered, Workers workers) throws IOException {
        rows = scattered.rows();
        RowGroups cut = new RowGroups(
                Math.ceilDiv(rows, GROUPS), scattered.stored().rowGroups().filled());
        schema = scattered.stored().with(cut);
        SortedRows sorted = new SortedRows(schema, scattered.batches(), workers);
        List<Row> inOrder = new ArrayList<>();
        sorted.forEachRow((batch, row) -> inOrder.add(new Row(batch, row)));
        List<Integer> starts = cut.starts(sorted.groupBreaks());
        for (int group = 1; group < starts.size(); group++)
            groups.add(inOrder.subList(starts.get(group - 1), starts.get(group)));

        for (Batch batch : scattered.batches()) {
            for (int row = 0; row < batch.rows(); row++) inSample.add(new Row(batch, row));
        }
    }

    double byKey(String key) {
        int column = schema.indexOf(key);
        Comparator<Row> order = order(column);
        return share(
                List.of(column),
                (_, centre, least, greatest) ->
                        order.compare(least, centre) <= 0 && order.compare(centre, greatest) <= 0);
    }

    double byArea(Roles.Position position, double sideKm) {
        int lon = schema.indexOf(position.lon());
        int lat = schema.indexOf(position.lat());
        return share(List.of(lon, lat), (column, centre, least, greatest) -> {
            double reach =
                    sideKm / 2 / KM_PER_DEGREE / (column == lon ? Math.cos(Math.toRadians(degrees(centre, lat))) : 1);
            return degrees(least, column) <= degrees(centre, column) + reach
                    && degrees(greatest, column) >= degrees(centre, column) - reach;
        });
    }

    private interface Overlap {
        boolean holds(int column, Row centre, Row least, Row greatest);
    }

    private double share(List<Integer> columns, Overlap overlap) {
        List<Row> asked = centres(columns);
        long read = 0;
        for (List<Row> group : groups) {
            List<Row> known = withValues(group, columns);
            List<Row> hits = new ArrayList<>(known.isEmpty() ? List.of() : asked);
            for (int column : known.isEmpty() ? List.<Integer>of() : columns) {
                Row least = Collections.min(known, order(column));
                Row greatest = Collections.max(known, order(column));
                hits.removeIf(centre -> !overlap.holds(column, centre, least, greatest));
            }
            read += (long) hits.size() * group.size();
        }
        return (double) read / rows / Math.max(1, asked.size());
    }

    private List<Row> centres(List<Integer> columns) {
        List<Row> known = withValues(inSample, columns);
        List<Row> centres = new ArrayList<>();
        for (int row = 0; row < known.size(); row += Math.ceilDiv(known.size(), QUERIES)) centres.add(known.get(row));
        return centres;
    }

    private static List<Row> withValues(List<Row> some, List<Integer> columns) {
        return some.stream()
                .filter(row -> columns.stream()
                        .noneMatch(column -> row.batch.column(column).isNull(row.index)))
                .toList();
    }

    private Comparator<Row> order(int column) {
        return (left, right) -> left.batch
                .column(column)
                .compare(schema.type(column), left.index, right.batch.column(column), right.index);
    }

    private double degrees(Row row, int column) {
        return row.batch.column(column).toDouble(schema.type(column), row.index);
    }
}
