package dev.wayload.internal.key;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.RowHashes;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.util.BitSet;
import java.util.List;

/// Settles ties between rows of one key and version, from the values that were read and before any step. The row with
/// more values wins, so one that has gained a column replaces its earlier self. Among those a hash decides.
///
/// Targets store digests, so they cannot change. They have 47 bits, which every JSON reader holds exactly.
public final class Digests {
    private static final int HASH_BITS = 36;

    private Digests() {}

    /// One for each row of a batch that starts with these columns.
    ///
    /// @param alike those that rows of one key have in common
    public static long[] of(Batch decoded, List<ColumnRecipe> columns, BitSet alike) {
        long[] sums = new long[decoded.rows()];
        long[] digests = new long[decoded.rows()];
        long[] values = new long[decoded.rows()];
        for (int index = 0; index < columns.size(); index++) {
            if (alike.get(index)) continue;
            Column column = decoded.column(index);
            ColumnType type = columns.get(index).type();
            if (type.isText())
                values = RowHashes.of(decoded, new int[] {index}, List.of(type)).high();
            else column.copyValues(0, values.length, values);
            // A sum of terms that know their names does not depend on the order of the columns.
            long name = Bytes.mix(columns.get(index).name().hashCode());
            for (int row = 0; row < values.length; row++) {
                if (column.hasNulls() && column.isNull(row)) continue;
                sums[row] += Bytes.mix(values[row] + name);
                digests[row] += 1L << HASH_BITS;
            }
        }
        for (int row = 0; row < digests.length; row++) digests[row] |= sums[row] >>> -HASH_BITS;
        return digests;
    }
}
