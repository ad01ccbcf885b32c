package dev.wayload;

import dev.wayload.internal.compare.ComparisonPage;
import dev.wayload.internal.page.PageWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;

/// What [Compare] measured.
///
/// @param full the aggregate over all rows
/// @param twelfth the same over about a twelfth of them
/// @param results in the order of formats, then codecs
/// @param failures the files that could not be written or read back
public record Comparison(Data data, Query full, Query twelfth, List<Result> results, List<Failure> failures) {
    /// The rows that every file held.
    ///
    /// @param limited whether reading stopped at the limit, so that the inputs may have more
    /// @param rejected the records among those read that were rejected, and so left out
    /// @param sort the columns that order the rows; none if they are in the inputs' order
    public record Data(String table, long rows, int columns, boolean limited, long rejected, List<String> sort) {}

    /// One of the two queries.
    ///
    /// @param sql over a table called `data`
    /// @param rows how many it takes in
    public record Query(String sql, long rows) {}

    /// One format under one codec.
    ///
    /// @param writer the engine that wrote the file
    /// @param reader the engine that ran the queries
    /// @param agrees whether both answers, and a checksum of all values, equal those of the rows themselves
    public record Result(
            FileFormat format,
            FileCodec codec,
            String writer,
            String reader,
            Duration writeTime,
            long bytes,
            Cost full,
            Cost twelfth,
            boolean agrees) {}

    /// What a query took.
    ///
    /// @param bytesRead as the system counted them; empty where it does not, which is anywhere but on Linux
    public record Cost(Duration time, OptionalLong bytesRead) {}

    public record Failure(FileFormat format, FileCodec codec, String reason) {}

    /// Writes the results as one HTML page of charts, which works offline.
    ///
    /// @throws WayloadException if the file cannot be written; one that was there is then as it was
    public void writePage(Path file) {
        PageWriter.save(ComparisonPage.of(this), file);
    }

    /// Whether every file was written and gave the right answers.
    public boolean succeeded() {
        return failures.isEmpty() && results.stream().allMatch(Result::agrees);
    }
}
