package dev.wayload.internal.layout;

import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.PackedLongs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Unpacks one column of many batches, a batch at a time.
final class CellCursor {
    private final List<Column> parts;
    private final int @Nullable [] arrangement;
    private final int total;
    private final long[] values;
    private long[] nulls = {};
    private int index = -1;
    private int first;

    /// @param arrangement for each batch in turn, its cells in the order wanted; null for their own
    CellCursor(List<Column> parts, int @Nullable [] arrangement) {
        this.parts = parts;
        this.arrangement = arrangement;
        int sum = 0;
        int most = 0;
        for (Column part : parts) {
            sum += part.cells().count();
            most = Math.max(most, part.cells().count());
        }
        total = sum;
        values = new long[most];
    }

    /// The cells of all batches.
    int total() {
        return total;
    }

    boolean nextPart() {
        if (index >= 0) first += count();
        if (++index == parts.size()) return false;
        PackedLongs cells = part().cells();
        if (arrangement == null) cells.copy(0, cells.count(), values);
        else cells.gather(arrangement, first, values);
        nulls = arrangement == null ? cells.nulls() : cells.gatherNulls(arrangement, first);
        return true;
    }

    Column part() {
        return parts.get(index);
    }

    /// How many cells came before this batch's.
    int first() {
        return first;
    }

    int count() {
        return part().cells().count();
    }

    long[] values() {
        return values;
    }

    /// As [PackedLongs#nulls] gives them.
    long[] nulls() {
        return nulls;
    }
}
