package dev.wayload.internal.backup;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.Texts;
import dev.wayload.internal.input.Checksum64;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/// Finds the column by which a group of rows is best sorted, such as the vehicle in pings that came in time order.
///
/// A stable sort puts each row after the last earlier one with the same key. So no trial needs to sort: it counts the
/// bits in which some rows differ from those predecessors, the row's number included.
final class KeyChooser {
    private static final int SAMPLE_ROWS = 4096;
    private static final int MAX_CANDIDATES = 8;
    /// Each takes a dictionary of its values.
    private static final int KEYS_AT_ONCE = 2;
    /// A key with more values than this share of the rows brings too few together.
    private static final double MAX_DISTINCT_SHARE = 0.5;
    /// What a text costs that is not its predecessor's: about a place in a dictionary.
    private static final int OTHER_TEXT_BITS = 10;

    private final List<TableSchema.Field> fields;
    private final List<Batch> batches;
    private final int rows;

    private KeyChooser(List<TableSchema.Field> fields, List<Batch> batches) {
        this.fields = fields;
        this.batches = batches;
        rows = batches.stream().mapToInt(Batch::rows).sum();
    }

    /// The column's name, or none if the rows are best left as they are.
    static List<String> choose(List<TableSchema.Field> fields, List<Batch> batches, Workers workers)
            throws IOException {
        KeyChooser chooser = new KeyChooser(fields, batches);
        int[] keys = IntStream.range(-1, fields.size())
                .filter(key -> key < 0
                        || fields.get(key).type().isText()
                        || fields.get(key).type().kind() == ColumnType.Kind.INT64)
                .limit(1 + MAX_CANDIDATES)
                .toArray();
        long[] bits = new long[keys.length];
        workers.forEach(keys.length, KEYS_AT_ONCE, i -> bits[i] = chooser.bitsWhenSortedBy(keys[i]));
        int best = 0;
        for (int i = 1; i < keys.length; i++) if (bits[i] < bits[best]) best = i;
        return best == 0 ? List.of() : List.of(fields.get(keys[best]).name());
    }

    /// @param key -1 for the file's order
    private long bitsWhenSortedBy(int key) {
        LongDictionary keys = new LongDictionary();
        // For each key, the batch above the row at which it stood last.
        long[] last = new long[(int) (rows * MAX_DISTINCT_SHARE) + 1];
        int step = Math.max(1, rows / SAMPLE_ROWS);
        long bits = 0;
        for (int batch = 0, untilSample = step; batch < batches.size(); batch++) {
            long[] keyOfRow = keys(batches.get(batch), key);
            for (int row = 0; row < keyOfRow.length; row++) {
                int entry = keys.intern(keyOfRow[row]);
                if (entry == last.length) return Long.MAX_VALUE;
                if (--untilSample == 0) {
                    bits += bitsAfter(
                            batches.get((int) (last[entry] >> 32)), (int) last[entry], batches.get(batch), row);
                    untilSample = step;
                }
                last[entry] = (long) batch << 32 | row;
            }
        }
        return bits;
    }

    /// Texts are told apart by a checksum, since each batch numbers its own.
    private static long[] keys(Batch batch, int key) {
        long[] keys = new long[batch.rows()];
        if (key < 0) return keys;
        batch.column(key).copyValues(0, keys.length, keys);
        Texts texts = batch.column(key).texts();
        long[] sums = new long[texts.size()];
        Checksum64 checksum = new Checksum64();
        for (int entry = 0; entry < sums.length; entry++) {
            checksum.update(texts.bytes(), texts.start(entry), texts.end(entry));
            sums[entry] = checksum.take();
        }
        if (sums.length > 0) Arrays.setAll(keys, row -> sums[(int) keys[row]]);
        return keys;
    }

    private int bitsAfter(Batch earlier, int earlierRow, Batch batch, int row) {
        int bits = distanceBits(
                earlier.column(fields.size()).value(earlierRow) + 1,
                batch.column(fields.size()).value(row));
        for (int column = 0; column < fields.size(); column++) {
            ColumnType type = fields.get(column).type();
            Column before = earlier.column(column);
            Column values = batch.column(column);
            if (before.compare(type, earlierRow, values, row) == 0) continue;
            bits += type.isText() ? OTHER_TEXT_BITS : distanceBits(before.value(earlierRow), values.value(row));
        }
        return bits;
    }

    private static int distanceBits(long one, long other) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.abs(one - other));
    }
}
