package dev.wayload;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What [Tune] has measured for one table. All sizes are bytes a row.
///
/// `before` and `after` predict whole files, under the given and the improved recipe. The lists of candidates were
/// measured on the sample, and so compare only among themselves.
///
/// @param rows in all inputs
/// @param key the column of the query by key, if there is one
/// @param codecs empty without a ClickHouse server
public record TunedTable(
        String name,
        long rows,
        int sampleRows,
        double before,
        double after,
        @Nullable String key,
        List<Column> columns,
        List<Layout> layouts,
        List<Level> levels,
        List<Codecs> codecs,
        List<Offer> offers) {
    /// One column in the lake.
    ///
    /// @param encoding as the improved recipe has it
    /// @param tried by encoding; empty for a column with one value
    public record Column(
            String name, String type, double before, double after, String encoding, Map<String, Double> tried) {}

    /// A sort order. The shares are what a query reads of a table of 256 row groups; null where there is no such query.
    ///
    /// @param s2Level null if the table has no cells
    /// @param given whether the given recipe has it
    public record Layout(
            List<String> sort,
            @Nullable Integer s2Level,
            boolean filled,
            double size,
            @Nullable Double areaShare,
            @Nullable Double keyShare,
            boolean given,
            boolean chosen) {}

    /// One level of compression.
    ///
    /// @param level of zstd; 0 for the codec and level of the given recipe
    /// @param time to encode the sample
    public record Level(int level, double size, Duration time, boolean chosen) {}

    /// One column in ClickHouse.
    ///
    /// @param tried by codec, with the given one
    public record Codecs(String column, String given, String chosen, Map<String, Double> tried) {
        public double before() {
            return requireNonNull(tried.get(given));
        }

        public double after() {
            return requireNonNull(tried.get(chosen));
        }
    }

    /// A saving that costs something else, and is therefore not in the improved recipe.
    ///
    /// @param change what to write for the column
    /// @param largestError in the sample, in the column's unit; 0 where `change` is exact
    /// @param largestErrorMetres the same, for a longitude or latitude
    /// @param portable false if some readers refuse the result
    public record Offer(
            String column,
            String change,
            double saved,
            double largestError,
            @Nullable Double largestErrorMetres,
            boolean portable) {}

    /// The predicted size of its files after a load of the inputs with the improved recipe.
    public long bytes() {
        return Math.round(after * rows);
    }
}
