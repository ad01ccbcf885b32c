package dev.wayload.internal.batch;

/// How a table's sorted rows are cut into Parquet's row groups. Readers work on these in parallel, and skip whole ones
/// by their statistics.
///
/// @param rows the most in one
/// @param filled whether the first sort column only fills the groups, and the others order each
public record RowGroups(int rows, boolean filled) {
    public static final RowGroups USUAL = new RowGroups(1 << 21, false);
    /// In smaller ones the footer outgrows what a reader saves.
    public static final int MIN_ROWS = 1 << 13;
}
