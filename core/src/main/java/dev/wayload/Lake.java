package dev.wayload;

import dev.wayload.internal.lake.LakeConnection;
import dev.wayload.internal.lake.LakeExport;
import dev.wayload.internal.lake.LakeQuery;
import dev.wayload.internal.load.LookupLoader;
import dev.wayload.internal.work.Failures;
import java.nio.file.Path;

/// A folder of Parquet tables with its catalog. Every method sees committed state only, also while a run is writing.
public final class Lake extends Target {
    private final Path folder;
    private final LakeConnection connection;

    Lake(Path folder) {
        super(folder.toString());
        this.folder = folder;
        connection = new LakeConnection(folder, LookupLoader::load);
    }

    /// Runs one `SELECT`, `DESCRIBE`, `SUMMARIZE` or `SHOW` of DuckDB's SQL over the lake's tables and its recipes'
    /// lookups. A lookup that the SQL uses is read anew from its file or address.
    ///
    /// @throws UsageException if the SQL is wrong, or such a lookup cannot be read
    public void query(String sql, QueryHandler handler) {
        Failures.explained("read", folder, () -> LakeQuery.run(connection, sql, null, handler));
    }

    /// Like [#query(String, QueryHandler)], but every table with the roles `lon` and `lat` has only its rows in an
    /// area.
    ///
    /// @throws UsageException also if the SQL uses no such table
    public void query(String sql, Area within, QueryHandler handler) {
        Failures.explained("read", folder, () -> LakeQuery.run(connection, sql, within.region, handler));
    }

    /// Starts to describe compacting, packing or unpacking.
    public Rewrite rewrite() {
        return new Rewrite(folder);
    }

    /// Starts to describe a page of charts.
    public Report report() {
        return new Report(folder, connection);
    }

    /// Starts to describe a search for traces, in a table with the roles `id` and `time`.
    public Traces traces() {
        return new Traces(folder, connection);
    }

    /// Exports with [CsvText#GUARDED].
    public ExportSummary export(String sql, Path file) {
        return export(sql, file, CsvText.GUARDED);
    }

    /// Writes a table, or the result of a statement as [#query] takes it, in the [FileFormat] and with the
    /// [FileCodec] that the file's name says, as in `a.csv.xz` or `a.snappy.parquet`. The file appears, or replaces
    /// an earlier one, only when it is whole.
    ///
    /// @throws UsageException if the SQL is wrong, the name tells no format, or the file's folder is missing or
    ///     one of the lake's own
    public ExportSummary export(String sql, Path file, CsvText csvText) {
        return Failures.explained("read", folder, () -> LakeExport.run(connection, sql, file, csvText, null));
    }

    /// Exports with a codec that the file's name need not say.
    ///
    /// @throws UsageException also if the format does not take the codec, or the name says another
    public ExportSummary export(String sql, Path file, CsvText csvText, FileCodec codec) {
        return Failures.explained("read", folder, () -> LakeExport.run(connection, sql, file, csvText, codec));
    }

    /// Starts to describe an export of a statement or table into many files.
    public SplitExport split(String sql) {
        return new SplitExport(folder, connection, sql);
    }
}
