package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.Adjustment;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.Texts;
import dev.wayload.internal.recipe.ElasticsearchOptions;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Writes rows of one table as JSON documents. NULL is left out. The source keeps every value exactly; those that
/// searches will see less exactly, or not at all, are counted.
final class DocumentWriter {
    private static final long SAFE_DECIMAL = Math.powExact(10L, Mapping.DOUBLE_DIGITS);

    private final Table table;
    private final List<ElasticsearchOptions.Point> points;
    private final ColumnType[] types;

    /// `,"name":` for each column, then for each point.
    private final byte[][] keys;

    /// Null for text.
    private final @Nullable ValueWriter[] writers;

    /// In the order of `keys`, how many values do not fit their field.
    private final long[] unfit;

    DocumentWriter(Table table) {
        this.table = table;
        points = table.options().points();
        types = table.schema().fields().stream().map(TableSchema.Field::type).toArray(ColumnType[]::new);
        keys = Stream.concat(table.schema().names().stream(), points.stream().map(ElasticsearchOptions.Point::name))
                .map(name -> ("," + Json.MAPPER.writeValueAsString(name) + ":").getBytes(UTF_8))
                .toArray(byte[][]::new);
        writers = new ValueWriter[types.length];
        for (int column = 0; column < types.length; column++)
            if (!types[column].isText()) writers[column] = new ValueWriter(types[column], types.length);
        unfit = new long[keys.length];
    }

    void write(Batch batch, int row, ByteSink out) {
        int start = out.size();
        for (int index = 0; index < types.length; index++) {
            Column column = batch.column(index);
            int cell = column.cell(row);
            if (column.cells().isNull(cell)) continue;
            out.write(keys[index]);
            long value = column.cells().get(cell);
            if (types[index].isText()) writeText(index, column.texts(), (int) value, out);
            else writeValue(index, value, out);
        }
        for (int point = 0; point < points.size(); point++) writePoint(point, batch, row, out);
        // The input column is never NULL, so there is a first comma.
        out.array()[start] = '{';
        out.write('}');
    }

    private void writeText(int column, Texts texts, int entry, ByteSink out) {
        int from = texts.start(entry);
        int length = texts.end(entry) - from;
        JsonStrings.write(texts.bytes(), from, from + length, out);
        if (length > Mapping.MAX_KEYWORD_CHARS
                && new String(texts.bytes(), from, length, UTF_8).length() > Mapping.MAX_KEYWORD_CHARS) unfit[column]++;
    }

    private void writeValue(int column, long value, ByteSink out) {
        requireNonNull(writers[column]).write(value, out);
        if (Mapping.isOutOfRange(types[column], value) || isRounded(types[column], value)) unfit[column]++;
    }

    private static boolean isRounded(ColumnType type, long held) {
        if (type.kind() != Kind.DECIMAL || Math.abs(held) < SAFE_DECIMAL) return false;
        BigDecimal exact = BigDecimal.valueOf(held, type.scale());
        return BigDecimal.valueOf(exact.doubleValue()).compareTo(exact) != 0;
    }

    /// The server would refuse the whole row for a point that is off the earth. Its columns still hold the numbers.
    private void writePoint(int index, Batch batch, int row, ByteSink out) {
        ElasticsearchOptions.Point point = points.get(index);
        if (batch.column(point.lon()).isNull(row) || batch.column(point.lat()).isNull(row)) return;
        long lon = batch.column(point.lon()).value(row);
        long lat = batch.column(point.lat()).value(row);
        if (!isWithin(types[point.lon()], lon, 180) || !isWithin(types[point.lat()], lat, 90)) {
            unfit[types.length + index]++;
            return;
        }
        out.write(keys[types.length + index]);
        out.write('[');
        requireNonNull(writers[point.lon()]).write(lon, out);
        out.write(',');
        requireNonNull(writers[point.lat()]).write(lat, out);
        out.write(']');
    }

    private static boolean isWithin(ColumnType type, long held, int degrees) {
        double value = switch (type.kind()) {
            case FLOAT32 -> Float.intBitsToFloat((int) held);
            case FLOAT64 -> Double.longBitsToDouble(held);
            default -> (double) held / Math.powExact(10L, type.scale());
        };
        return Math.abs(value) <= degrees;
    }

    /// Adds what it has counted so far.
    void report(Map<Adjustment, Long> adjustments) {
        for (int field = 0; field < unfit.length && !table.isRejects(); field++) {
            if (unfit[field] == 0) continue;
            boolean isPoint = field >= types.length;
            String name = isPoint
                    ? points.get(field - types.length).name()
                    : table.schema().names().get(field);
            Adjustment.Kind kind = isPoint
                    ? Adjustment.Kind.OFF_THE_EARTH
                    : types[field].kind() == Kind.DECIMAL ? Adjustment.Kind.ROUNDED : Adjustment.Kind.UNSEARCHABLE;
            adjustments.merge(new Adjustment(table.name(), name, kind), unfit[field], Long::sum);
        }
    }
}
