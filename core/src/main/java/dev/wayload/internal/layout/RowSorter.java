package dev.wayload.internal.layout;

import java.util.Arrays;
import java.util.Comparator;

/// A stable sort that takes one key at a time and sorts only within the groups that earlier keys left tied.
/// After the first key the groups are small enough to stay in the cache, and those already in order cost one pass.

final class RowSorter {
    private static final int MAX_INSERTION_ROWS = 40;
    private static final int MAX_DIGIT_BITS = 12;
    private static final int BLOCK_ROWS = 4096;

    private final int[] order;
    private final int[] keys;
    private final boolean[] groupStarts;

    interface KeySource {
        /// Sets `keys[place]` to the key of row `order[place]`, for each place in `[from, to)`.
        void fill(int[] order, int from, int to, int[] keys);
    }

    RowSorter(int rows) {
        order = new int[rows];
        keys = new int[rows];
        groupStarts = new boolean[rows + 1];
        for (int row = 0; row < rows; row++) order[row] = row;
        groupStarts[0] = true;
        groupStarts[rows] = true;
    }

    /// The row at each place.
    int[] order() {
        return order;
    }

    /// An array as long as the order, for other use once the sorting is over.
    int[] spentKeys() {
        return keys;
    }

    boolean startsGroup(int place) {
        return groupStarts[place];
    }

    /// The first place from `place` on where a group starts; the number of rows if none does.
    int nextGroup(int place) {
        while (!groupStarts[place]) place++;
        return place;
    }

    /// Joins to the group at `start` those that end by `limit`, and returns where it then ends.
    int joinGroups(int start, int limit) {
        int end = nextGroup(start + 1);
        for (int next; end < limit && (next = nextGroup(end + 1)) <= limit; end = next) groupStarts[end] = false;
        return end;
    }

    /// Sorts the groups in `[from, to)` by one more unsigned key. Both ends must be group starts; ranges that do not
    /// overlap may be refined at the same time.
    void refine(KeySource source, int from, int to) {
        // In blocks, so that a source's passes over the keys find them in the cache.
        for (int start = from; start < to; start += BLOCK_ROWS)
            source.fill(order, start, Math.min(to, start + BLOCK_ROWS), keys);
        Scratch scratch = new Scratch();
        for (int start = from; start < to; ) start = sortGroup(start, scratch);
        markChanges(from, to);
    }

    private void markChanges(int from, int to) {
        for (int place = from + 1; place < to; place++) groupStarts[place] |= keys[place] != keys[place - 1];
    }

    /// Settles all remaining ties by comparing rows, none of which may be equal.
    void finishWith(Comparator<Integer> comparator) {
        for (int start = 0, end; start < order.length; start = end) {
            end = nextGroup(start + 1);
            if (end - start == 1) continue;
            Integer[] rows = new Integer[end - start];
            for (int i = 0; i < rows.length; i++) rows[i] = order[start + i];
            Arrays.sort(rows, comparator);
            for (int i = 0; i < rows.length; i++) order[start + i] = rows[i];
        }
        Arrays.fill(groupStarts, true);
    }

    /// Sorts the group at `start` and returns its end.
    private int sortGroup(int start, Scratch scratch) {
        int end = start + 1;
        long descents = 0;
        int differingBits = 0;
        for (; !groupStarts[end]; end++) {
            descents |= Integer.toUnsignedLong(keys[end]) - Integer.toUnsignedLong(keys[end - 1]);
            differingBits |= keys[end] ^ keys[start];
        }
        if (descents >= 0) return end;
        if (end - start <= MAX_INSERTION_ROWS) insertionSort(start, end);
        else radixSort(start, end, Integer.SIZE - Integer.numberOfLeadingZeros(differingBits), scratch);
        return end;
    }

    private void insertionSort(int start, int end) {
        for (int place = start + 1; place < end; place++) {
            int key = keys[place];
            int row = order[place];
            int hole = place;
            for (; hole > start && Integer.compareUnsigned(keys[hole - 1], key) > 0; hole--) {
                keys[hole] = keys[hole - 1];
                order[hole] = order[hole - 1];
            }
            keys[hole] = key;
            order[hole] = row;
        }
    }

    /// Counting passes from the lowest digit up, with no more counters than twice the rows.
    private void radixSort(int start, int end, int bits, Scratch scratch) {
        int rows = end - start;
        int passes = Math.ceilDiv(bits, Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(rows)));
        int digitBits = Math.ceilDiv(bits, passes);
        int mask = (1 << digitBits) - 1;
        if (scratch.rows.length < rows) scratch.rows = new int[rows];
        if (passes > 1 && scratch.keys.length < rows) scratch.keys = new int[rows];
        for (int shift = 0; shift < bits; shift += digitBits) {
            countDigits(start, end, shift, mask, scratch.next);
            if (passes > 1) {
                scatter(start, end, shift, mask, scratch);
                System.arraycopy(scratch.keys, 0, keys, start, rows);
            } else {
                scatterRows(start, end, mask, scratch);
            }
            System.arraycopy(scratch.rows, 0, order, start, rows);
        }
    }

    /// Where one digit is the whole key, the keys need not move: the counters say where each ends.
    private void scatterRows(int start, int end, int mask, Scratch scratch) {
        int[] next = scratch.next;
        for (int place = start; place < end; place++) scratch.rows[next[keys[place] & mask]++] = order[place];
        for (int digit = 0; digit <= mask; digit++) {
            Arrays.fill(keys, start + (digit == 0 ? 0 : next[digit - 1]), start + next[digit], digit);
        }
    }

    private void countDigits(int start, int end, int shift, int mask, int[] next) {
        Arrays.fill(next, 0, mask + 1, 0);
        for (int place = start; place < end; place++) next[keys[place] >>> shift & mask]++;
        for (int digit = 0, sum = 0; digit <= mask; digit++) {
            int count = next[digit];
            next[digit] = sum;
            sum += count;
        }
    }

    private void scatter(int start, int end, int shift, int mask, Scratch scratch) {
        for (int place = start; place < end; place++) {
            int target = scratch.next[keys[place] >>> shift & mask]++;
            scratch.keys[target] = keys[place];
            scratch.rows[target] = order[place];
        }
    }

    private static final class Scratch {
        final int[] next = new int[1 << MAX_DIGIT_BITS];
        int[] keys = {};
        int[] rows = {};
    }
}
