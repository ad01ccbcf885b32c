package dev.wayload.internal.clickhouse;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.TunedTable;
import dev.wayload.Tuning;
import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CodecTrialTest extends ClickHouseFixture {
    private static final int ROWS = 50_000;
    private static final String COLUMNS =
            "columns: {n: int64, x: float64, s: string, b: bool, d: 'decimal(9,2)', day: date, at: timestamp}, sort: [n]";

    private Tuning tune(String keys, String address) {
        deliver(
                "a.csv",
                LongStream.range(0, ROWS)
                        .mapToObj(row -> row * row + "," + row / 8.0 + ",s" + row % 7
                                + ",true,1.25,2020-01-01,2020-01-01T00:00:00Z\n")
                        .collect(joining("", "n,x,s,b,d,day,at\n", "")));
        return load(recipe(keys)).tune().maxLevel(1).clickHouse(address).run();
    }

    @Test
    void writesTheSmallestCodecForALoadToUse() {
        Tuning tuning = tune(COLUMNS, server.address(database));

        TunedTable.Codecs squares = tuning.tables().getFirst().codecs().getFirst();
        assertThat(squares.chosen()).isEqualTo("DoubleDelta, ZSTD(3)");
        assertThat(tuning.tables().getFirst().codecs().get(1).tried()).containsKey("Gorilla");
        assertThat(sql("SHOW TABLES FROM $")).isEmpty();
        load(tuning.recipe()).run();
        assertThat(
                        sql("SELECT compression_codec FROM system.columns WHERE database = '$' AND table = 't' AND name = 'n'")
                                .getFirst())
                .containsSubsequence("DoubleDelta", "ZSTD(3)");
    }

    @Test
    void dropsItsTableAfterAFailure() {
        assertThatThrownBy(() -> tune(COLUMNS + ", clickhouse: {types: {s: UUID}}", server.address(database)))
                .isInstanceOf(WayloadException.class)
                .hasMessageContaining("Cannot try codecs");
        assertThat(sql("SHOW TABLES FROM $")).isEmpty();
    }

    @Test
    void createsNoDatabaseAndRepeatsNoPassword() {
        assertThatThrownBy(() -> tune(COLUMNS, server.address(server.newName())))
                .hasMessageContaining("There is no database");
        for (String start : List.of("clickhouse+http://me:hunter2@", "http://me:hunter2@")) {
            assertThatThrownBy(() -> tune(COLUMNS, start + server.endpoint().getAuthority() + "/default"))
                    .isInstanceOf(UsageException.class)
                    .hasMessageNotContaining("hunter2");
        }
    }
}
