package dev.wayload;

import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.REPLACED;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.EveryType;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/// Small inputs share Parquet files, which are written anew when one of them leaves.
class SharedFilesTest extends LakeFixture {
    private static final String OTHER_RECORDS = """
            {"id": 100, "day": "2024-06-15", "city": "Oslo"}
            {"id": 101, "day": "2024-06-16", "city": "Bergen"}
            {"id": 102}
            """;

    @Test
    void manyTinyInputsMakeOneFile() {
        for (int id = 1; id <= 500; id++) deliver(id + ".json", id);
        assertThat(lake.run(RECIPE, in).count(LOADED)).isEqualTo(500);
        assertThat(lake.files("trips")).hasSize(1);

        lake.unload(in.resolve("500.json"));
        assertThat(lake.files("trips")).hasSize(1);
        assertThat(lake.lines("SELECT count(DISTINCT _input), sum(id) FROM trips"))
                .containsExactly("499|124750");
        lake.assertSound();
    }

    @Test
    void replacingAndUnloadingKeepEveryValueOfTheOthers() {
        Dump.write(in.resolve("kept.json"), EveryType.RECORDS + EveryType.RECORD_OF_NOWHERE);
        Path other = Dump.write(in.resolve("other.json"), OTHER_RECORDS);
        Dump.write(in.resolve("third.json"), OTHER_RECORDS.replace("\"id\": 1", "\"id\": 2"));
        lake.run(EveryType.RECIPE, in);
        assertThat(lake.files("things")).hasSize(3);
        assertKept(11);

        assertOutcomes(lake.run(EveryType.RECIPE, Dump.write(other, withIds(300))), REPLACED);
        assertKept(9);

        lake.unload(3);
        assertKept(6);
    }

    @Test
    void aDamagedFileIsNotWrittenAnew() {
        deliver("a.json", 1);
        deliver("b.json", 2);
        lake.run(RECIPE, in);
        Dump.write(lake.files("trips").getFirst(), "damaged");
        assertThatThrownBy(() -> lake.unload(1))
                .isInstanceOf(WayloadException.class)
                .hasMessageContaining("'wayload verify' names");
        assertThat(lake.open().status().inputs()).hasSize(2);
    }

    private void assertKept(int allRows) {
        assertThat(lake.lines("SELECT * EXCLUDE _input FROM things WHERE _input = 1 AND day IS NOT NULL ORDER BY id"))
                .isEqualTo(EveryType.LINES);
        assertThat(lake.lines("SELECT day, city, text FROM things WHERE id = 5"))
                .containsExactly("NULL|NULL|nowhere");
        assertThat(lake.rows("FROM things")).hasSize(allRows);
        lake.assertSound();
    }
}
