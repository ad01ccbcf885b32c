package dev.wayload;

import static dev.wayload.testing.Trips.RECIPE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/// Lakes that something has happened to.
class IntegrityTest extends LakeFixture {
    private Path file;

    @BeforeEach
    void loadTwoInputs() {
        deliver("a.json", 1);
        deliver("b.json", 2);
        lake.run(RECIPE, in);
        file = lake.files("trips").getFirst();
    }

    @Test
    void verifyCountsWhatItChecked() {
        assertThat(lake.open().verify()).isEqualTo(new Verification(1, 2, 2, List.of()));
    }

    @Test
    void verifyFindsAChangedBitAndReloadMendsIt() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[10] ^= 1;
        Files.write(file, bytes);
        assertProblem(file, "checksum");
        lake.load(RECIPE, in).reload(true).run();
        assertIds(1, 2);
    }

    @Test
    void verifyFindsAMissingFileAndReloadMendsIt() throws IOException {
        Files.delete(file);
        assertProblem(file, "missing");
        assertThatThrownBy(() -> lake.rows("FROM trips"))
                .isInstanceOf(WayloadException.class)
                .hasMessageContaining("verify");
        lake.load(RECIPE, in).reload(true).run();
        assertIds(1, 2);
    }

    @Test
    void aStrayFileIsReportedButNeitherReadNorDeleted() throws IOException {
        Path stray = Files.copy(file, file.resolveSibling("stray.parquet"));
        lake.run(RECIPE, deliver("c.json", 3));
        assertProblem(stray, "not in the catalog");
        assertThat(lake.rows("FROM trips")).hasSize(3);
    }

    @Test
    void aFolderOfSomeoneElsesParquetFilesIsNotTakenOver() {
        TestLake other = new TestLake(temp, "other");
        Dump.write(other.folder().resolve("trips/theirs.parquet"), "theirs");
        assertThatThrownBy(() -> other.run(RECIPE, in))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("trips");
        assertThat(other.files("trips")).hasSize(1);
    }

    @Test
    void leftoversOfACutCommitAreInvisibleAndRemovedByTheNextRun() throws Exception {
        Path leftover = Files.copy(file, file.resolveSibling("part-cut.parquet"));
        Dump.write(lake.folder().resolve("_wayload/staging/half.tmp"), "half");
        changeCatalog("INSERT INTO garbage VALUES ('trips/part-cut.parquet'), ('trips/never/moved.parquet')");

        assertThat(lake.rows("FROM trips")).hasSize(2);
        assertThat(lake.open().verify().problems()).isEmpty();
        assertThat(lake.open().status().leftoverFiles()).isEqualTo(2);

        lake.run(RECIPE, in);
        assertThat(leftover).doesNotExist();
        assertIds(1, 2);
    }

    @Test
    void aNewerFormatIsRefusedByEveryCommand() throws SQLException {
        changeCatalog("PRAGMA user_version = " + (lake.open().status().formatVersion() + 1));
        List<ThrowingCallable> commands = List.of(
                () -> lake.run(RECIPE, in),
                () -> lake.rows("FROM trips"),
                () -> lake.unload(1),
                lake.open()::status,
                lake.open()::verify);
        for (ThrowingCallable command : commands) {
            assertThatThrownBy(command).isInstanceOf(WayloadException.class).hasMessageContaining("newer Wayload");
        }
        assertThat(lake.files("trips")).containsExactly(file);
    }

    @Test
    void aDamagedCatalogIsExplained() {
        Dump.write(lake.folder().resolve("_wayload/catalog.sqlite"), "not a database".repeat(100));
        assertThatThrownBy(() -> lake.run(RECIPE, in))
                .isInstanceOf(WayloadException.class)
                .hasMessageContaining("catalog");
        assertThat(file).exists();
    }

    @Test
    void aMovedLakeStillWorks() throws IOException {
        Files.move(lake.folder(), temp.resolve("moved"));
        lake = new TestLake(temp, "moved");
        assertSettled(lake.load(RECIPE, in));
        assertIds(1, 2);
    }

    private void assertProblem(Path subject, String words) {
        assertThat(lake.open().verify().problems())
                .singleElement()
                .asString()
                .contains(subject.getFileName().toString(), words);
    }

    private void changeCatalog(String sql) throws SQLException {
        try (Connection catalog = DriverManager.getConnection(
                        "jdbc:sqlite:" + lake.folder().resolve("_wayload/catalog.sqlite"));
                Statement statement = catalog.createStatement()) {
            statement.executeUpdate(sql);
        }
    }
}
