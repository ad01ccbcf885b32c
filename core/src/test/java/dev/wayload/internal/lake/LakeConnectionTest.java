package dev.wayload.internal.lake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.load.LookupLoader;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import dev.wayload.testing.Trips;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LakeConnectionTest {
    private TestLake lake;
    private Path input;
    private LakeConnection connection;

    @BeforeEach
    void load(@TempDir Path temp) {
        lake = new TestLake(temp);
        input = Dump.write(temp.resolve("a.json"), Trips.withIds(1));
        lake.run(Trips.RECIPE, input);
        connection = new LakeConnection(lake.folder(), LookupLoader::load);
    }

    @Test
    void aJobStartsAgainWhenACommitTakesItsFilesAway() throws IOException {
        List<UserSelect> attempts = new ArrayList<>();
        String sum = connection.run("FROM trips", (duck, select) -> {
            if (attempts.isEmpty()) lake.run(Trips.RECIPE, Dump.write(input, Trips.withIds(1, 20)));
            attempts.add(select);
            return value(duck, select.select("sum(id)"));
        });
        assertThat(sum).isEqualTo("21");
        assertThat(attempts).hasSize(2);
    }

    @Test
    void aJobThatCannotSpillStartsAgainWithoutTheBound() throws IOException {
        List<String> limits = new ArrayList<>();
        String length = connection.run("FROM range(3000000)", (duck, select) -> {
            limits.add(value(duck, "SELECT current_setting('memory_limit')"));
            if (limits.size() == 1) DuckDb.execute(duck, "SET memory_limit = '8MiB'");
            return value(duck, select.select("len(list(range))"));
        });
        assertThat(length).isEqualTo("3000000");
        assertThat(limits).hasSize(2).doesNotHaveDuplicates();
    }

    private static String value(Connection duck, String sql) throws SQLException {
        try (Statement statement = duck.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            row.next();
            return row.getString(1);
        }
    }
}
