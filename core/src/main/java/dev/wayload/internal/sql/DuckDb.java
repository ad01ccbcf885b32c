package dev.wayload.internal.sql;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import java.util.concurrent.ThreadLocalRandom;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/// Opens an in-memory DuckDB that gives the same answers on every machine, and never goes to the network.
public final class DuckDb {
    private static final String OWN = "<<wayload>>";

    private DuckDb() {}

    public static Connection open() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
        return open(settings);
    }

    /// One whose queries run on their callers' threads.
    static Connection openForBatches() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("threads", "1");
        settings.setProperty("enable_external_file_cache", "false");
        return open(settings);
    }

    public static Connection duplicate(Connection first) throws SQLException {
        return standardized(first.unwrap(DuckDBConnection.class).duplicate());
    }

    private static Connection open(Properties settings) throws SQLException {
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        String spillFolder =
                "wayload-duckdb-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
        settings.setProperty(
                "temp_directory",
                Path.of(System.getProperty("java.io.tmpdir"), spillFolder).toString());
        return standardized(new DuckDBDriver().connect("jdbc:duckdb:", settings));
    }

    private static Connection standardized(Connection connection) throws SQLException {
        execute(connection, "SET TimeZone = 'UTC'; SET Calendar = 'gregorian'");
        return connection;
    }

    public static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /// Marks the message of a failure within one of Wayload's functions, which the driver wraps in a stack trace.
    public static String failure(String message) {
        return OWN + message + OWN;
    }

    /// DuckDB's own words, without the driver's preface or the excerpt of SQL that Wayload wrote.
    public static String message(SQLException failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.indexOf(OWN) != message.lastIndexOf(OWN)) return message.split(OWN, 3)[1];
        return message.replaceFirst("(?s)^.*?pending query result\\s*Error: ", "")
                .replaceFirst("^Query failed: ", "")
                .replaceFirst("(?s)\\s*LINE \\d+:.*", "");
    }

    /// Whether a failure is no fault of the statement or its values.
    public static boolean isOfTheMachine(SQLException failure) {
        return message(failure).matches("(?is)(INTERNAL|FATAL|INTERRUPT|IO|Out of Memory) Error.*");
    }
}
