package dev.wayload.internal.batch;

import java.util.Map;

/// A table's `parquet:`.
///
/// @param columns those that do not follow `usual`
public record PageStyles(PageStyle usual, Map<String, PageStyle> columns) {
    public static final PageStyles USUAL = new PageStyles(PageStyle.USUAL, Map.of());

    public PageStyle of(String column) {
        return columns.getOrDefault(column, usual);
    }
}
