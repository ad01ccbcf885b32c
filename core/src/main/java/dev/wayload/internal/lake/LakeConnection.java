package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.LookupTable;
import dev.wayload.internal.work.MemoryPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Locale;

/// Opens DuckDB with a view of each table's committed files and of each lookup, for the commands that run a user's
/// SQL.
public final class LakeConnection {
    /// DuckDB spills beyond this. Left alone it would first fill four fifths of the machine's memory.
    private static final long MEMORY_MIB =
            Math.max(1024, 256L * Runtime.getRuntime().availableProcessors());

    /// What a command does with the result of the SQL. After a failure it may be started again, on a new connection.
    interface Job<T> {
        T run(Connection duck, UserSelect select) throws SQLException;

        /// False once some of the result has been handed out.
        default boolean repeatable() {
            return true;
        }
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
        boolean bounded = true;
        for (Snapshot snapshot = Snapshot.read(lake); ; ) {
            try (Connection duck = DuckDb.open()) {
                if (bounded) boundMemory(duck);
                createViews(duck, snapshot, new LocalStorage(lake), sql);
                return job.run(duck, new LookupViews(duck, snapshot, this::read).bind(sql));
            } catch (SQLException e) {
                if (!job.repeatable()) throw explain(e);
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

    private LookupTable read(LookupRecipe lookup) throws IOException {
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

    /// A view reads the footer of a file, so a table that the SQL does not name may be damaged without harm.
    private static void createViews(Connection duck, Snapshot snapshot, Storage storage, String sql)
            throws SQLException {
        for (Snapshot.Table table : snapshot.tables()) {
            String name = table.schema().name();
            try {
                DuckDb.execute(duck, "CREATE VIEW " + Sql.name(name) + " AS " + TableScan.of(snapshot, table, storage));
            } catch (SQLException e) {
                if (sql.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT))) throw e;
            }
        }
    }
}
