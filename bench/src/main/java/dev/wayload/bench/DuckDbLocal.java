package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.sql.DuckDb;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.duckdb.DuckDBConnection;

/// Runs SQL from standard input on an in-memory DuckDB, and prints the results as TSV. A failure exits with 1.
///
/// The arguments are folders to force to disk afterwards, with all that they hold.
public final class DuckDbLocal {
    /// Cuts a script into jobs. The first runs alone; the others then run side by side, one for each core.
    static final String NEXT_JOB = "\n-- next job\n";

    /// Cuts a job into parts that each print their rows. Of a part's statements only the last does.
    static final String NEXT_STATEMENT = "\n-- next statement\n";

    private DuckDbLocal() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        List<String> jobs = List.of(new String(System.in.readAllBytes(), UTF_8).split(NEXT_JOB, -1));
        try (var database = (DuckDBConnection) DuckDb.open()) {
            run(database, jobs.getFirst());
            jobs.subList(1, jobs.size()).parallelStream().forEach(job -> run(database, job));
        }
        for (String folder : arguments) {
            sync(Path.of(folder));
        }
    }

    private static void sync(Path folder) throws IOException {
        try (var paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                try (var channel = FileChannel.open(path)) {
                    channel.force(true);
                }
            }
        }
    }

    private static void run(DuckDBConnection database, String sql) {
        try (Connection connection = database.duplicate();
                Statement statement = connection.createStatement()) {
            for (String part : sql.split(NEXT_STATEMENT, -1)) {
                if (statement.execute(part)) {
                    print(statement.getResultSet());
                }
            }
        } catch (SQLException e) {
            throw new RaceException(DuckDb.message(e));
        }
    }

    private static void print(ResultSet rows) throws SQLException {
        int columns = rows.getMetaData().getColumnCount();
        var text = new StringBuilder();
        while (rows.next()) {
            for (int column = 1; column <= columns; column++) {
                text.append(rows.getString(column)).append(column < columns ? '\t' : '\n');
            }
        }
        System.out.print(text);
    }
}
