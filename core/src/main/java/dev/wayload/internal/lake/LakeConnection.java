package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import dev.wayload.internal.geo.AreaFilter;
import dev.wayload.internal.geo.Region;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.LookupTable;
import dev.wayload.internal.work.MemoryPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/// Opens DuckDB on a lake's committed state, for the commands that read rows. A user's SQL sees a view of each table
/// and lookup.
public final class LakeConnection {
    /// DuckDB spills beyond this. Left alone it would first fill four fifths of the machine's memory.
    private static final long MEMORY_MIB =
            Math.max(1024, 256L * Runtime.getRuntime().availableProcessors());

    /// What a command does with the result of the SQL. After a failure it may be started again, on a new connection.
    interface Job<T> {
        T run(Connection duck, UserSelect select) throws SQLException;
    }

    /// Work with statements of its own. It too may be started again, until it has begun to answer.
    public interface Reading<T> {
        T run(LakeSession session) throws SQLException, IOException;
    }

    /// Reads a lookup as a run does.
    public interface LookupReader {
        LookupTable read(LookupRecipe lookup, SqlEngine engine, MemoryPlan memory) throws IOException;
    }

    final Path lake;
    private final LookupReader lookupReader;

    public LakeConnection(Path lake, LookupReader lookupReader) {
        this.lake = lake;
        this.lookupReader = lookupReader;
    }

    <T> T run(String sql, Job<T> job) throws IOException {
        return read(session -> job.run(session.duck(), bind(session, sql, null)));
    }

    /// Binds a user's SQL to the tables and lookups that it uses.
    UserSelect bind(LakeSession session, String sql, @Nullable Region within) throws SQLException, IOException {
        Connection duck = session.duck();
        TableViews tables =
                new TableViews(duck, session.tables(), within == null ? null : new AreaFilter(duck, within));
        UserSelect select = views(session, tables).bind(sql);
        tables.requireAreaUsed();
        return select;
    }

    public LakeStatements statements(LakeSession session) throws SQLException {
        return new LakeStatements(session, views(session, new TableViews(session.duck(), session.tables(), null)));
    }

    private LazyViews views(LakeSession session, TableViews tables) throws SQLException {
        LazyViews views = new LazyViews(session.duck());
        tables.declareIn(views);
        new LookupViews(session.duck(), this::readLookup).declareIn(views, session.snapshot);
        return views;
    }

    /// Returns the real path of a file that is to be written.
    ///
    /// @throws UsageException if its folder is missing, or one of the lake's own
    public Path requirePlaceForExport(Path file) throws IOException {
        return ExportFile.place(file, lake, Snapshot.read(lake));
    }

    public <T> T read(Reading<T> reading) throws IOException {
        boolean bounded = true;
        for (Snapshot snapshot = Snapshot.read(lake); ; ) {
            LakeSession session = null;
            try (Connection duck = TableScan.openDuckDb()) {
                if (bounded) boundMemory(duck);
                // Each statement is bound several times, and a committed file never changes.
                DuckDb.execute(
                        duck, "SET parquet_metadata_cache = true; SET validate_external_file_cache = 'NO_VALIDATION'");
                session = new LakeSession(duck, snapshot, new LocalStorage(lake));
                return reading.run(session);
            } catch (SQLException e) {
                if (session != null && session.answering) throw explain(e);
                if (bounded && DuckDb.message(e).startsWith("Out of Memory Error")) {
                    bounded = false; // some aggregates, such as list, cannot spill
                } else {
                    // A commit may have replaced a file since the catalog was read.
                    Snapshot now = Snapshot.read(lake);
                    if (new HashSet<>(now.files()).containsAll(snapshot.files())) throw explain(e);
                    snapshot = now;
                }
            }
        }
    }

    static void boundMemory(Connection duck) throws SQLException {
        DuckDb.execute(duck, "SET memory_limit = '" + MEMORY_MIB + "MiB'");
    }

    private LookupTable readLookup(LookupRecipe lookup) throws IOException {
        try (SqlEngine engine = new SqlEngine()) {
            // No rows are held beside it, so only the heap limits it.
            return lookupReader.read(lookup, engine, MemoryPlan.of(Long.MAX_VALUE, 1));
        }
    }

    private static WayloadException explain(SQLException failure) {
        String message = DuckDb.message(failure);
        if (message.matches("(?s)(Parser|Binder|Catalog) Error.*")) return new UsageException(message);
        return new WayloadException(
                message.startsWith("IO Error") ? message + "\n'wayload verify' checks the lake's files." : message,
                failure);
    }
}
