package dev.wayload.internal.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import dev.wayload.Load;
import dev.wayload.LoadListener;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionsTest extends ClickHouseFixture {
    @Test
    void createsTheTableThatTheRecipeDescribes() {
        deliver("a.csv", "day,km,hours,note,it's `odd`\\\n2024-06-15,30,0.5,,x\n");

        load(recipe("""
                columns: {day: date, km: float64, hours: float64, note: string, 'it''s `odd`\\': string}, sort: [note, km], \
                clickhouse: {partition: toYYYYMM(day), types: {km: Float32}, codecs: {km: 'Gorilla, ZSTD(3)'}, \
                aliases: {speed: km / hours}}""")).run();

        assertThat(sql("SELECT speed, note, `it's \\`odd\\`\\\\`, _partition_id FROM $.t"))
                .containsExactly("60|\\N|x|202406");
        assertThat(sql("SELECT type, compression_codec, is_in_sorting_key FROM system.columns"
                        + " WHERE database = '$' AND table = 't' AND name IN ('km', 'note') ORDER BY name"))
                .satisfiesExactly(
                        km -> assertThat(km).matches("Float32\\|CODEC\\(Gorilla.*, ZSTD\\(3\\)\\)\\|1"),
                        note -> assertThat(note).isEqualTo("LowCardinality(Nullable(String))|CODEC(ZSTD(1))|1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mvg", "nyc-taxi"})
    void theServerTakesWhatADryRunPrints(String recipe) {
        List<String> statements = load(recipe).definitions();
        assertThat(sql("SHOW TABLES FROM $")).isEmpty();

        statements.forEach(server::sql);

        assertThat(sql("SHOW TABLES FROM $")).contains("rejects").containsAnyOf("responses", "trips");
    }

    @Test
    void aTypeThatCannotChangeInPlaceNeedsAnEmptyTable() {
        deliver("a.csv", "id\n7\n");
        load(recipe("columns: {id: string}")).run();
        Load changed = load(recipe("columns: {id: int8}")).reload(true);

        assertThatThrownBy(changed::run).hasMessageContaining("wayload unload");
        target().unload(List.of("1"), new LoadListener() {});
        changed.run();

        assertThat(sql("SELECT id, toTypeName(id) FROM $.t")).containsExactly("7|Nullable(Int8)");
    }

    @Test
    void aLookupByAddressBecomesATableThatReadsItLive() throws IOException {
        AtomicReference<String> zones = new AtomicReference<>("Zone Id,borough\n1,Queens\n");
        HttpServer sheet = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        sheet.createContext(
                "/",
                exchange -> HttpHandlers.of(200, new Headers(), zones.get()).handle(exchange));
        sheet.start();
        try {
            deliver("a.csv", "zone\n1\n");
            load(recipe("columns: {zone: int32}")
                            + """
                    lookups:
                      zones:
                        source: http://127.0.0.1:%s/zones.csv
                        key: zone
                        columns: {zone: {type: int32, from: Zone Id}, borough: string}
                        url_table: true
                    """.formatted(sheet.getAddress().getPort()))
                    .run();
            zones.set("Zone Id,borough\n1,Bronx\n");

            assertThat(sql("SELECT borough FROM $.t JOIN $.zones ON zone = `Zone Id`"))
                    .containsExactly("Bronx");
        } finally {
            sheet.stop(0);
        }
    }

    @Test
    void aColumnThatIsAddedFromThePathIsNullInEarlierRows() throws IOException {
        String recipe = "name: test\ntables:\n  t: {files: '{depot}.csv', columns: {id: int8%s}}\n";
        Path first = deliver("7.csv", "id\n1\n");
        load(recipe.formatted(", depot: {type: int8, store: false}")).run();
        Files.delete(first);
        deliver("8.csv", "id\n2\n");

        load(recipe.formatted(", depot: int8")).reload(true).run();

        assertThat(sql("SELECT id, depot FROM $.t ORDER BY id")).containsExactly("1|\\N", "2|8");
    }
}
