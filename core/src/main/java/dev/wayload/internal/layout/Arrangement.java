package dev.wayload.internal.layout;

import dev.wayload.internal.batch.Batch;
import java.util.List;

/// A permutation in two halves that both stay in the cache: first each batch's rows are put in order among themselves,
/// then the batches are merged. Following the sort order in one step would miss the cache for each value of each
/// column, unless the input was nearly sorted.
///
/// @param rowsOfBatches for each batch in turn, its rows in sorted order
/// @param cellOfPlace for each place, where in `rowsOfBatches` its row stands
record Arrangement(int[] rowsOfBatches, int[] cellOfPlace) {
    /// With fewer rows, a whole column fits into the cache.
    static final int MIN_ROWS = 1 << 16;

    private static final int BLOCK_BITS = 8;

    /// @param order the row at each place, counted over all batches
    /// @param spare as long as `order`; it is written over
    static Arrangement of(List<Batch> batches, int[] order, int[] spare) {
        int[] starts = new int[batches.size() + 1];
        int[] batchOfBlock = new int[(order.length >> BLOCK_BITS) + 1];
        for (int batch = 0; batch < batches.size(); batch++) {
            starts[batch + 1] = starts[batch] + batches.get(batch).rows();
            int firstBlock = Math.ceilDiv(starts[batch], 1 << BLOCK_BITS);
            for (int block = firstBlock; block << BLOCK_BITS < starts[batch + 1]; block++) batchOfBlock[block] = batch;
        }
        int[] next = starts.clone();
        int[] rowsOfBatches = new int[order.length];
        for (int place = 0; place < order.length; place++) {
            int row = order[place];
            int batch = batchOfBlock[row >> BLOCK_BITS];
            while (row >= starts[batch + 1]) batch++;
            spare[place] = next[batch];
            rowsOfBatches[next[batch]++] = row - starts[batch];
        }
        return new Arrangement(rowsOfBatches, spare);
    }
}
