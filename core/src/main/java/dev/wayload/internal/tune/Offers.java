package dev.wayload.internal.tune;

import dev.wayload.TunedTable.Offer;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.PageStyles;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.recipe.Roles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;

/// Measures what a table would save by giving up digits or readers.
final class Offers {
    private static final int PLACES = 6;
    private static final double UNITS = 1e6;

    /// Of the column.
    private static final double MIN_SAVED_SHARE = 0.05;

    private static final double MIN_SAVED_BYTES = 0.01;

    private final List<Offer> offers = new ArrayList<>();
    private final Sample sample;
    private final TableSchema stored;
    private final Workshop shop;

    private Offers(Sample sample, Workshop shop) {
        this.sample = sample;
        this.shop = shop;
        stored = sample.stored();
    }

    /// The greatest saving first.
    static List<Offer> of(Sample sample, PageSearch pages, Workshop shop) throws IOException {
        Offers found = new Offers(sample, shop);
        if (found.stored.fields().stream().anyMatch(field -> field.type().isFloat())) {
            FileSizes exact = shop.write(found.stored, sample.batches());
            found.tryTypes(exact, found::asDecimal);
            found.tryTypes(exact, found::asSingle);
        }
        pages.encodings.forEach(found::trySplit);
        found.offers.sort(Comparator.comparingDouble(offer -> -offer.saved()));
        return List.copyOf(found.offers);
    }

    private void trySplit(String column, Map<PageStyle.Encoding, Double> sizes) {
        Double split = sizes.get(PageStyle.Encoding.SPLIT);
        double portable = PageSearch.smallestPortable(sizes).getValue();
        if (split != null
                && isWorthIt(split, portable)
                && stored.pages().of(column).encoding().isPortable())
            offers.add(new Offer(column, "encoding: split", portable - split, 0, null, false));
    }

    private static boolean isWorthIt(double size, double present) {
        return present - size >= Math.max(MIN_SAVED_BYTES, MIN_SAVED_SHARE * present);
    }

    private ColumnType asSingle(int column) {
        return largest(column, Math::abs) <= Float.MAX_VALUE ? ColumnType.of(Kind.FLOAT32) : stored.type(column);
    }

    private ColumnType asDecimal(int column) {
        double units = largest(column, Math::abs) * UNITS + 1;
        return units < 1e18 ? new ColumnType(Kind.DECIMAL, units < 1e9 ? 9 : 18, PLACES, false) : stored.type(column);
    }

    /// Gives all floats their other type at once, since columns are compressed apart.
    private void tryTypes(FileSizes exact, IntFunction<ColumnType> other) throws IOException {
        List<Field> fields = new ArrayList<>(stored.fields());
        for (int column = 0; column < fields.size(); column++)
            if (stored.type(column).isFloat())
                fields.set(column, new Field(fields.get(column).name(), other.apply(column)));
        TableSchema changed = new TableSchema(
                stored.name(),
                fields,
                stored.partition(),
                stored.sort(),
                stored.rowGroups(),
                new PageStyles(stored.pages().usual(), Map.of()));
        FileSizes rounded = shop.write(
                changed,
                sample.batches().stream().map(batch -> convert(batch, changed)).toList());
        for (int column = 0; column < fields.size(); column++) {
            String name = fields.get(column).name();
            ColumnType type = changed.type(column);
            if (type.equals(stored.type(column)) || !isWorthIt(rounded.perRow(name), exact.perRow(name))) continue;
            double error = largest(column, value -> Math.abs(type.toDouble(held(value, type)) - value));
            Roles.Position position = sample.source().roles().position();
            boolean degrees =
                    position != null && List.of(position.lon(), position.lat()).contains(name);
            offers.add(new Offer(
                    name,
                    type.isFloat() ? "type: " + type : "type: \"" + type + "\", round: true",
                    exact.perRow(name) - rounded.perRow(name),
                    error,
                    degrees ? error * ReadShares.KM_PER_DEGREE * 1000 : null,
                    true));
        }
    }

    private Batch convert(Batch batch, TableSchema changed) {
        List<Column> columns = new ArrayList<>(batch.columns());
        for (int column = 0; column < columns.size(); column++) {
            if (changed.type(column).equals(stored.type(column))) continue;
            long[] values = new long[batch.rows()];
            for (int row = 0; row < values.length; row++)
                values[row] = held(batch.column(column).toDouble(stored.type(column), row), changed.type(column));
            columns.set(column, Column.of(values, batch.column(column).marks(values.length)));
        }
        return new Batch(batch.rows(), columns);
    }

    private static long held(double value, ColumnType type) {
        return type.isFloat() ? Float.floatToIntBits((float) value) : Math.round(value * UNITS);
    }

    private double largest(int column, DoubleUnaryOperator measure) {
        double largest = 0;
        for (Batch batch : sample.batches()) {
            Column values = batch.column(column);
            for (int row = 0; row < batch.rows(); row++) {
                if (!values.isNull(row))
                    largest = Math.max(largest, measure.applyAsDouble(values.toDouble(stored.type(column), row)));
            }
        }
        return largest;
    }
}
