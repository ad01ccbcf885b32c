package dev.wayload.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.page.ChartKind;
import dev.wayload.internal.page.Figure;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// What a report shows of a table whose recipe has no charts: its columns, and how their values are spread.
final class Profile {
    private static final int MAX_CHARTED_COLUMNS = 24;
    private static final int TOP_VALUES = 15;
    private static final int BINS = 40;
    private static final int MAP_CELLS_PER_SIDE = 160;

    private final TableRecipe table;
    private final String name;
    private final String id;
    private final Figures figures;

    /// Nearly all of a column's numbers lie in the bins `[first, end)`, which are counted from 0 in steps.
    private record Bins(long first, long end, BigDecimal step) {
        double start(long bin) {
            return step.multiply(BigDecimal.valueOf(bin)).doubleValue();
        }
    }

    Profile(TableRecipe table, Figures figures) {
        this.table = table;
        this.figures = figures;
        name = Sql.name(table.name());
        id = "profile-" + table.name();
    }

    List<Figure> figures() throws SQLException, IOException {
        List<Field> fields = table.schema().fields().stream()
                .filter(field -> table.key() == null || !field.name().equals(RowKey.DIGEST_COLUMN))
                .toList();
        Figure overview = figures.query(
                id,
                "The columns of " + table.name(),
                "Different values are estimated.",
                ChartKind.TABLE,
                "",
                overview(fields));
        List<Figure> all = new ArrayList<>(List.of(overview));

        for (int column = 0; column < overview.rows().size() && all.size() <= MAX_CHARTED_COLUMNS; column++) {
            Field field = fields.get(column);
            long values =
                    Long.parseLong(requireNonNull(overview.rows().get(column).get(2)));
            long different =
                    Long.parseLong(requireNonNull(overview.rows().get(column).get(4)));
            Kind kind = field.type().kind();
            if (different < 2 || kind == Kind.JSON || kind == Kind.TIMESTAMP || kind == Kind.DATE) continue;
            String figureId = id + "-" + column;
            Bins bins = field.type().isNumber() && different > BINS ? bins(field, BINS) : null;
            if (bins != null) all.add(histogram(figureId, field, bins));
            else if (field.type().isNumber() && different <= BINS) all.add(allValues(figureId, field));
            else if (different <= TOP_VALUES || different < values / 2) all.add(topValues(figureId, field));
        }
        Roles.Position position = table.roles().position();
        if (position != null) all.addAll(1, map(position));
        return all;
    }

    private String overview(List<Field> fields) {
        return "SELECT\n  "
                + String.join(
                        ",\n  ",
                        each(fields, "column", field -> Sql.literal(field.name())),
                        each(fields, "type", field -> Sql.literal(field.type().toString())),
                        each(fields, "values", field -> "count(" + Sql.name(field.name()) + ")"),
                        each(fields, "nulls", field -> "count(*) - count(" + Sql.name(field.name()) + ")"),
                        each(fields, "different", Profile::different),
                        each(fields, "least", field -> "left(min(" + Sql.name(field.name()) + ")::VARCHAR, 60)"),
                        each(fields, "greatest", field -> "left(max(" + Sql.name(field.name()) + ")::VARCHAR, 60)"))
                + "\nFROM " + name;
    }

    /// The estimate alone can exceed the number of values.
    private static String different(Field field) {
        return "least(approx_count_distinct(%1$s), count(%1$s))".formatted(Sql.name(field.name()));
    }

    private static String each(List<Field> fields, String heading, Function<Field, String> value) {
        return fields.stream().map(value).collect(joining(", ", "unnest([", "]) AS " + Sql.name(heading)));
    }

    /// Null if nearly all values are the same.
    private @Nullable Bins bins(Field field, int count) throws SQLException, IOException {
        List<List<@Nullable String>> ends = figures.query(
                        id,
                        "The range of " + field.name(),
                        "",
                        ChartKind.TABLE,
                        "",
                        // Among few negative numbers, the estimate can lie above them all.
                        "SELECT least(unnest(approx_quantile(%1$s::DOUBLE, [0.005, 0.995])), max(%1$s::DOUBLE)) FROM %2$s WHERE isfinite(%1$s::DOUBLE)"
                                .formatted(Sql.name(field.name()), name))
                .rows();
        if (ends.size() < 2) return null;
        BigDecimal low = new BigDecimal(requireNonNull(ends.getFirst().getFirst()));
        BigDecimal high = new BigDecimal(requireNonNull(ends.getLast().getFirst()));
        if (low.compareTo(high) >= 0) return null;
        BigDecimal step = roundStep(high.subtract(low).divide(BigDecimal.valueOf(count), MathContext.DECIMAL32));
        if (!field.type().hasFraction()) step = step.max(BigDecimal.ONE);
        return new Bins(
                low.divide(step, 0, RoundingMode.FLOOR).longValue(),
                high.divide(step, 0, RoundingMode.FLOOR).longValue() + 1,
                step.stripTrailingZeros());
    }

    /// The next of 1, 2, 5, 10 and so on.
    private static BigDecimal roundStep(BigDecimal least) {
        BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen(least.precision() - least.scale() - 1);
        return IntStream.of(1, 2, 5, 10)
                .mapToObj(factor -> power.multiply(BigDecimal.valueOf(factor)))
                .filter(step -> step.compareTo(least) >= 0)
                .findFirst()
                .orElseThrow();
    }

    /// The number of a column's bin. The small addend keeps 0.3 / 0.1 from falling short of 3.
    private static String bin(String column, Bins bins) {
        return "floor(" + Sql.name(column) + " / " + literal(bins.step) + " + 1e-9)::BIGINT";
    }

    /// Exact, unless that would be very long.
    private static String literal(BigDecimal value) {
        return Math.abs(value.scale()) < 12 ? value.toPlainString() : value.unscaledValue() + "e" + -value.scale();
    }

    private static String within(String column, Bins bins) {
        return "%1$s >= %2$s AND %1$s < %3$s"
                .formatted(Sql.name(column) + "::DOUBLE", bins.start(bins.first), bins.start(bins.end));
    }

    private Figure histogram(String figureId, Field field, Bins bins) throws SQLException, IOException {
        return figures.query(
                figureId,
                field.name(),
                "In steps of " + literal(bins.step) + ". Up to 1% of the values lie farther out.",
                ChartKind.BAR,
                "rows",
                """
SELECT bin * %s AS %s, coalesce(rows, 0) AS rows
FROM range(%s, %s) AS bins(bin)
LEFT JOIN (SELECT %s AS bin, count(*) AS rows FROM %s WHERE %s GROUP BY 1) USING (bin)
ORDER BY 1""".formatted(
                                literal(bins.step),
                                Sql.name(field.name()),
                                bins.first,
                                bins.end,
                                bin(field.name(), bins),
                                name,
                                within(field.name(), bins)));
    }

    private Figure allValues(String figureId, Field field) throws SQLException, IOException {
        return figures.query(
                figureId,
                field.name(),
                "",
                ChartKind.BAR,
                "rows",
                "SELECT %1$s, count(*) AS rows\nFROM %2$s WHERE %1$s IS NOT NULL\nGROUP BY 1 ORDER BY 1"
                        .formatted(Sql.name(field.name()), name));
    }

    private Figure topValues(String figureId, Field field) throws SQLException, IOException {
        return figures.query(
                figureId,
                field.name(),
                "Its most frequent values.",
                ChartKind.BAR,
                "rows",
                "SELECT left(%1$s::VARCHAR, 200) AS %1$s, count(*) AS rows\nFROM %2$s WHERE %1$s IS NOT NULL\nGROUP BY 1 ORDER BY 2 DESC, 1 LIMIT %3$s"
                        .formatted(Sql.name(field.name()), name, TOP_VALUES));
    }

    private List<Figure> map(Roles.Position position) throws SQLException, IOException {
        Bins lon = bins(table.schema().field(position.lon()), MAP_CELLS_PER_SIDE);
        Bins lat = bins(table.schema().field(position.lat()), MAP_CELLS_PER_SIDE);
        if (lon == null || lat == null) return List.of();
        return List.of(figures.query(
                id + "-map",
                "Positions",
                "Up to 2% of them lie farther out.",
                ChartKind.MAP,
                "rows",
                "SELECT %s, %s, count(*) AS rows\nFROM %s WHERE %s AND %s\nGROUP BY 1, 2 ORDER BY 1, 2"
                        .formatted(
                                corner(position.lon(), lon),
                                corner(position.lat(), lat),
                                name,
                                within(position.lon(), lon),
                                within(position.lat(), lat))));
    }

    private static String corner(String column, Bins bins) {
        return bin(column, bins) + " * " + literal(bins.step) + " AS " + Sql.name(column);
    }
}
