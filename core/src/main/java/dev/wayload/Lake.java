package dev.wayload;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.lake.LakeConnection;
import dev.wayload.internal.lake.LakeExport;
import dev.wayload.internal.lake.LakeQuery;
import dev.wayload.internal.lake.LakeVerifier;
import dev.wayload.internal.lake.Snapshot;
import dev.wayload.internal.lake.Unloader;
import dev.wayload.internal.load.LookupLoader;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/// A folder of Parquet tables with its catalog. Every method sees committed state only, also while a run is writing.
public final class Lake {
    private final Path folder;
    private final LakeConnection connection;

    Lake(Path folder) {
        this.folder = folder;
        connection = new LakeConnection(folder, LookupLoader::load);
    }

    public LakeStatus status() {
        return explained("read", folder, () -> Snapshot.read(folder).status());
    }

    /// Runs one `SELECT`, `DESCRIBE`, `SUMMARIZE` or `SHOW` of DuckDB's SQL over the lake's tables and its recipes'
    /// lookups. A lookup that the SQL uses is read anew from its file or address.
    ///
    /// @throws UsageException if the SQL is wrong, or such a lookup cannot be read
    public void query(String sql, QueryHandler handler) {
        explained("read", folder, () -> LakeQuery.run(connection, sql, handler));
    }

    /// Exports with [CsvText#GUARDED].
    public ExportSummary export(String sql, Path file) {
        return export(sql, file, CsvText.GUARDED);
    }

    /// Writes the result of a statement, as [#query] takes it, in the format that the file's name says: `.csv`,
    /// `.tsv`, `.jsonl` or `.ndjson`, each also with `.gz` or `.zst`, or `.parquet`. The file appears, or replaces
    /// an earlier one, only when it is whole.
    ///
    /// @throws UsageException if the SQL is wrong, the name tells no format, or the file's folder is missing or
    ///     one of the lake's own
    public ExportSummary export(String sql, Path file, CsvText csvText) {
        return explained("read", folder, () -> LakeExport.run(connection, sql, file, csvText));
    }

    /// Checks every file against its checksum, every input's rows against its counts, and that no other file lies in a
    /// table's folder.
    public Verification verify() {
        return explained("read", folder, () -> LakeVerifier.verify(folder));
    }

    /// Removes inputs with their rows and rejects, all in one commit, and returns them.
    ///
    /// @param inputs paths or globs under which they were seen, folders around them, or their numbers
    /// @throws UsageException if one of them names no loaded input
    public List<LakeStatus.LoadedInput> unload(List<String> inputs, LoadListener listener) {
        return explained("write to", folder, () -> Unloader.unload(folder, inputs, listener));
    }

    /// Runs `work`, and turns its I/O failure into a sentence.
    static <T> T explained(String verb, Path folder, Workers.Work<T> work) {
        try {
            return work.call();
        } catch (IOException | UncheckedIOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new WayloadException("Interrupted. What was committed stays; the same command resumes.", e);
            }
            Throwable cause = e instanceof UncheckedIOException unchecked ? requireNonNull(unchecked.getCause()) : e;
            throw new WayloadException(
                    "Cannot " + verb + " " + folder + ": " + Failures.reason(cause)
                            + ". What was committed stays; mend this and run the same command again.",
                    e);
        }
    }
}
