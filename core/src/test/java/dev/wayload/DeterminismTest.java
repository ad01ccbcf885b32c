package dev.wayload;

import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DeterminismTest extends LakeFixture {
    private static final long LEAST_MEMORY_BYTES = 192L << 20;

    /// The texts alone, all different, are more than the least memory has room for.
    private static final int ROWS = 150_000;

    private static final int TEXT_BYTES = 300;
    private static final String SORTED = RECIPE + """
                  zone: int8
                  rank: int32
                  text: string
                partition: [zone]
                sort: [rank]
            """;

    @Test
    void textsAndNumbersThatRarelyRepeatKeepTheirValuesThroughASpill() {
        StringBuilder lines = new StringBuilder();
        for (int id = 0; id < 400_000; id++) {
            String text = id % 11 == 0 ? "null" : "\"t" + id % 390_000 + "\"";
            lines.append("{\"id\":")
                    .append(id * 7919L % 400_000)
                    .append(",\"n\":")
                    .append(id)
                    .append(",\"s\":")
                    .append(text)
                    .append("}\n");
        }
        Dump.write(in.resolve("a.json"), lines.toString());
        String recipe =
                "{name: r, tables: {t: {files: a.json, columns: {id: int32, n: int64, s: string}, sort: id}}}\n";

        lake.load(recipe, in).memory(192 << 20).run();

        assertThat(lake.lines("""
                        SELECT count(*) FROM (FROM t POSITIONAL JOIN range(400000))
                        WHERE id = range AND id = mod(n * 7919, 400000)
                          AND s IS NOT DISTINCT FROM if(mod(n, 11) = 0, NULL, 't' || mod(n, 390000))
                        """)).containsExactly("400000");
    }

    @Test
    void threadsAndMemoryChangeNeitherRowsNorTheirOrder() {
        Dump.write(in.resolve("a.json"), records());
        deliver("b.json", -1, "x");
        lake.load(SORTED, in).threads(1).run();
        assertThat(lake.lines("SELECT count(DISTINCT id), count(DISTINCT text) FROM trips"))
                .containsExactly((ROWS + 1) + "|" + ROWS);
        assertThat(lake.rows("FROM " + inFileOrder(lake)
                        + " QUALIFY rank < lag(rank) OVER (PARTITION BY zone ORDER BY file_row_number)"))
                .isEmpty();

        TestLake parallel = new TestLake(temp, "parallel");
        parallel.load(SORTED, in).threads(4).run();
        TestLake spilled = new TestLake(temp, "spilled");
        spilled.load(SORTED, in).threads(4).memory(LEAST_MEMORY_BYTES).run();
        for (TestLake other : List.of(parallel, spilled)) {
            assertThat(other.digest("trips")).isEqualTo(lake.digest("trips"));
            assertThat(other.digest("rejects")).isEqualTo(lake.digest("rejects"));
            assertThat(other.digest(inFileOrder(other))).isEqualTo(lake.digest(inFileOrder(lake)));
            other.assertSound();
        }
    }

    private static String inFileOrder(TestLake source) {
        return "(SELECT zone, rank, id, file_row_number FROM " + source.folderScan("trips") + " WHERE _input = 1)";
    }

    private static String records() {
        Random random = new Random(1);
        byte[] noise = new byte[TEXT_BYTES / 2];
        StringBuilder records = new StringBuilder();
        for (int id = 0; id < ROWS; id++) {
            random.nextBytes(noise);
            records.append("{\"id\":" + id + ",\"zone\":" + random.nextInt(3) + ",\"rank\":" + random.nextInt(1000)
                    + ",\"text\":\"" + HexFormat.of().formatHex(noise) + "\"}\n");
            if (id % 10_000 == 0) records.append(withIds("x"));
        }
        return records.toString();
    }
}
