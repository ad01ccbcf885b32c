package dev.wayload.internal.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Load;
import dev.wayload.Target;
import dev.wayload.Wayload;
import dev.wayload.testing.Dump;
import dev.wayload.testing.ServerKind;
import dev.wayload.testing.TestLake;
import dev.wayload.testing.TestServer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// A database of its own in the real server, and a folder of inputs.
abstract class ClickHouseFixture {
    TestServer server;
    String database;
    Path in;
    private TestLake recipes;

    @BeforeEach
    final void connect(@TempDir Path temp) {
        server = ServerKind.CLICKHOUSE.server();
        database = server.newName();
        in = temp.resolve("in");
        recipes = new TestLake(temp);
        server.sql("CREATE DATABASE " + database);
    }

    /// A recipe whose one table, `t`, reads CSV and has these further keys.
    static String recipe(String keys) {
        return "name: test\ntables:\n  t: {files: '*.csv', " + keys + "}\n";
    }

    final Path deliver(String name, String csv) {
        return Dump.write(in.resolve(name), csv);
    }

    final Load load(String recipe) {
        return recipes.load(recipe, in).to(server.address(database));
    }

    final Target target() {
        return Wayload.target(server.address(database));
    }

    /// Runs a statement in which `$` stands for the database, and gives rows such as `1|north`.
    final List<String> sql(String statement) {
        return server.sql(statement.replace("$", database)).stream()
                .map(row -> row.replace('\t', '|'))
                .toList();
    }

    final void assertSound() {
        assertThat(target().verify().problems()).isEmpty();
        assertThat(sql("SHOW TABLES FROM $ LIKE '%stage%'")).isEmpty();
    }
}
