package dev.wayload.internal.page;

import java.util.Locale;

/// How a figure's rows are drawn.
///
/// For the first four kinds, the first column is x. Either each further column is a series of numbers, or there are two
/// more, of which the first is not a number and names the series.
public enum ChartKind {
    LINE,
    /// Stacked.
    AREA,
    /// Stacked, with each value as its share of those at its x.
    SHARE,
    BAR,
    /// The columns are x, y and a number.
    HEATMAP,
    /// The columns are longitude, latitude and at most one more. A number weighs each point. Anything else names the
    /// trace that a point belongs to, and points are joined in their order.
    MAP,
    /// Any columns, as they are.
    TABLE;

    /// The name in recipes.
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
