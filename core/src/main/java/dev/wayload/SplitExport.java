package dev.wayload;

import dev.wayload.internal.lake.ExportSplitter;
import dev.wayload.internal.lake.LakeConnection;
import dev.wayload.internal.work.Failures;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Exports a result as a file for each combination of some of its columns.
///
/// ```java
/// lake.split("pings").per(List.of("vehicle_id", "month")).to("traces/{vehicle_id}/{month}.csv.gz");
/// ```
public final class SplitExport {
    /// What was written.
    ///
    /// @param bytes the size of all files
    /// @param alteredCells the values and column names that [CsvText#GUARDED] changed; a name counts once
    public record Summary(long files, long rows, long bytes, long alteredCells) {}

    private final Path lake;
    private final LakeConnection connection;
    private final String sql;
    private List<String> columns = List.of();
    private CsvText csvText = CsvText.GUARDED;
    private @Nullable FileCodec codec;

    SplitExport(Path lake, LakeConnection connection, String sql) {
        this.lake = lake;
        this.connection = connection;
        this.sql = sql;
    }

    /// The columns of the result whose values tell the files apart.
    public SplitExport per(List<String> columns) {
        this.columns = columns.stream().map(String::strip).distinct().toList();
        return this;
    }

    public SplitExport csvText(CsvText csvText) {
        this.csvText = csvText;
        return this;
    }

    /// The codec, where the pattern names none.
    public SplitExport codec(FileCodec codec) {
        this.codec = codec;
        return this;
    }

    /// Writes the files. Rows keep the statement's order; if it has none and reads one table, they take the table's.
    /// The folder appears only when all files are whole.
    ///
    /// @param out a new or empty folder, for CSV; or a pattern below one, with each column in braces and a suffix
    ///     as [Lake#export] takes it
    /// @throws UsageException if the SQL, a column or the pattern is wrong, or the folder holds anything
    public Summary to(String out) {
        if (columns.isEmpty()) throw new UsageException("A split export needs at least one column to split by.");

        return Failures.explained(
                "read", lake, () -> ExportSplitter.run(connection, sql, columns, out, csvText, codec));
    }
}
