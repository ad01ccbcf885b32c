package dev.wayload.bench;

import static java.util.stream.Collectors.joining;

import dev.wayload.testing.Installed;
import dev.wayload.testing.Program;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;

/// A program that reads a table's folder in its plain way, with no Wayload, and saves what it read as one file.
enum OutsideReader {
    DUCKDB {
        @Override
        void copy(Path table, Path copy) throws SQLException {
            Properties offline = new Properties();
            offline.setProperty("autoinstall_known_extensions", "false");
            try (Connection duck = DriverManager.getConnection("jdbc:duckdb:", offline);
                    Statement statement = duck.createStatement()) {
                statement.execute("COPY (FROM '" + table + "/**/*.parquet') TO '" + copy + "'");
            }
        }
    },
    CLICKHOUSE {
        @Override
        void copy(Path table, Path copy) {
            clickHouse("*", table, copy);
        }

        // ClickHouse gives a partition's value as the folder spells it.
        @Override
        void copyDecoding(List<String> partition, Path table, Path copy) {
            String decoded = partition.stream()
                    .map(column -> "decodeURLComponent(nullIf(toString(" + column
                            + "), '__HIVE_DEFAULT_PARTITION__')) AS " + column)
                    .collect(joining(", "));
            clickHouse("* REPLACE (" + decoded + ")", table, copy);
        }
    },
    PYARROW {
        @Override
        void copy(Path table, Path copy) {
            python(
                    "import pyarrow.dataset as ds, pyarrow.parquet as pq; pq.write_table(ds.dataset(table, partitioning='hive').to_table(), copy)",
                    table,
                    copy);
        }
    },
    POLARS {
        @Override
        void copy(Path table, Path copy) {
            python("import polars as pl; pl.read_parquet(table).write_parquet(copy)", table, copy);
        }
    };

    abstract void copy(Path table, Path copy) throws SQLException;

    /// The same, for a table with partition values that are NULL or escaped. Most readers need no telling.
    void copyDecoding(List<String> partition, Path table, Path copy) throws SQLException {
        copy(table, copy);
    }

    private static void clickHouse(String columns, Path table, Path copy) {
        Path temp = copy.getParent();
        List<String> command =
                ClickHouseContender.command(Installed.by("install-clickhouse", temp), temp.resolve("clickhouse"));
        String sql = "INSERT INTO FUNCTION file('" + copy + "') SELECT " + columns + " FROM file('" + table
                + "/**/*.parquet')";
        Program.startWithInput(temp, sql, command).await().expect(0);
    }

    private static void python(String code, Path table, Path copy) {
        Path temp = copy.getParent();
        String script = "import sys; table, copy = sys.argv[1:]; " + code;
        Program.run(temp, Installed.by("install-readers", temp), "-c", script, table, copy)
                .expect(0);
    }
}
