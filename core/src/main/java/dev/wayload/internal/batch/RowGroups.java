package dev.wayload.internal.batch;

import java.util.ArrayList;
import java.util.List;

/// How a table's sorted rows are cut into Parquet's row groups. Readers work on these in parallel, and skip whole ones
/// by their statistics.
///
/// @param rows the most in one
/// @param filled whether the first sort column only fills the groups, and the others order each
public record RowGroups(int rows, boolean filled) {
    public static final RowGroups USUAL = new RowGroups(1 << 21, false);
    /// In smaller ones the footer outgrows what a reader saves.
    public static final int MIN_ROWS = 1 << 13;

    /// Where each group starts, followed by the number of rows. Between two breaks they are equally long.
    ///
    /// @param breaks where one must start, likewise followed
    public List<Integer> starts(List<Integer> breaks) {
        List<Integer> starts = new ArrayList<>();
        for (int part = 1; part < breaks.size(); part++) {
            int length = breaks.get(part) - breaks.get(part - 1);
            int groupRows = Math.ceilDiv(length, Math.ceilDiv(length, rows));
            for (int start = breaks.get(part - 1); start < breaks.get(part); start += groupRows) starts.add(start);
        }
        starts.add(breaks.getLast());
        return starts;
    }
}
