package dev.wayload;

import dev.wayload.internal.page.PageWriter;
import dev.wayload.internal.tune.TuningPage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// What [Tune] has found.
///
/// @param recipe the improved YAML, with the comments and layout of the original
/// @param tables those that got rows
/// @param shareRead how much of the inputs the predictions rest on, up to 1
/// @param failures why each input that a run would not load was left out
/// @param notes what to know before using the recipe
public record Tuning(
        String recipe,
        List<TunedTable> tables,
        double shareRead,
        Pricing pricing,
        Map<String, String> failures,
        List<String> notes) {
    /// What storage costs.
    ///
    /// @param rows of the table that has most, with the others in proportion; 0 for as many as the inputs have
    /// @param perGbMonth in any currency, for 10^9 bytes
    public record Pricing(long rows, double perGbMonth, int replicas) {
        /// In dollars, in us-east-1.
        public static final double S3_STANDARD = 0.023;

        public Pricing {
            if (rows < 0 || !(perGbMonth >= 0) || Double.isInfinite(perGbMonth) || replicas < 1)
                throw new UsageException("Rows and price cannot be negative, and there is at least one replica.");
        }
    }

    /// Writes what was measured as one HTML page of charts, which works offline.
    ///
    /// @throws WayloadException if the file cannot be written; one that was there is then as it was
    public void writePage(Path file) {
        PageWriter.save(TuningPage.of(this), file);
    }

    /// The rows of a table that [#monthlyCost] reckons with.
    public long pricedRows(TunedTable table) {
        long most = tables.stream().mapToLong(TunedTable::rows).max().orElseThrow();
        return pricing.rows == 0 ? table.rows() : Math.round((double) table.rows() / most * pricing.rows);
    }

    /// What all replicas of a table cost at one of its sizes.
    public double monthlyCost(TunedTable table, double bytesPerRow) {
        return pricedRows(table) * bytesPerRow / 1e9 * pricing.perGbMonth * pricing.replicas;
    }
}
