package dev.wayload.internal.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import java.io.IOException;
import java.util.List;
import dev.wayload.Load;
import dev.wayload.LoadListener;
import dev.wayload.LoadSummary;
import java.nio.file.Path;
import dev.wayload.samples.TaxiMonth;
import org.junit.jupiter.api.Test;
import dev.wayload.UsageException;
import dev.wayload.Verification;
import dev.wayload.Wayload;
import java.time.YearMonth;

class IndexNamesTest extends SearchFixture {
    @Test
    void taxiTripsGoByCompanyAndYear() throws IOException {
        Path trips = new TaxiMonth(YearMonth.of(2014, 6), 300, 1).writeGzip(temp);

        LoadSummary summary = Wayload.load("nyc-taxi").from(trips.toString()).to(server.address(prefix)).run();

        assertThat(get("-yellow-2014/_count").get("count").asLong()).isGreaterThan(290);
        assertThat(get("-trips/_count").get("count").asLong()).isEqualTo(summary.tables().get("trips").loaded());
        assertThat(search("trips", "{\"range\": {\"fare\": {\"gt\": 5}}}"))
                .isNotEmpty()
                .allSatisfy(trip -> assertThat(trip.get("fare").asDouble()).isGreaterThan(5));
    }

    @Test
    void anyValueMakesAName() {
        run("a.json", ride(1, "São Paulo") + ride(2, "../*,\"x\"?#") + ride(3, "東".repeat(200)) + ride(4, "")
                + "{\"id\": 5}\n" + ride(6, "SÃO-PAULO")
                + "{\"id\": 7, \"city\": \"\", \"at\": \"2025-01-01T00:00:00Z\"}");

        assertThat(indices()).containsExactlyInAnyOrder(
                "são_paulo-2024", "______x___-2024", "東".repeat(21) + "-2024", "_-2024", "_-2025", "null-null");
        assertHolds(1, 7);
    }

    @Test
    void aValueNeverJoinsAnotherTable() {
        String recipe = RECIPE.replace("{city}-{at:year}", "{city}");
        load(recipe, "a.json", ride(1, "rides") + ride(2, "rejects"), "").run();
        load(recipe, "b.json", ride(3, "rides"), "").run();
        load(RECIPE.replace("{city}-{at:year}", "{city}-all"), "c.json", ride(4, "rejects"), "").run();

        assertThat(indices()).containsExactlyInAnyOrder("rides@2", "rejects@2", "rejects-all@2");
        assertThat(get("-rejects/_count").get("count").asLong()).isZero();
        assertHolds(1, 4);
    }

    @Test
    void aLongerPrefixIsAnotherTarget() {
        String longer = server.address(prefix + "-oslo");
        load(RECIPE.replace("{city}-", ""), "b.json", rides(7, 9), "").to(longer).run();

        run("a.json", rides(1, 2));
        assertThat(indices()).containsExactly("oslo-2024@2");
        assertHolds(1, 2);
        target().unload(List.of("1"), new LoadListener() {});

        assertThat(ids()).isEmpty();
        assertThat(Wayload.target(longer).verify()).isEqualTo(new Verification(0, 3, 1, List.of()));
    }

    @Test
    void whatOthersHaveCreatedStays() {
        run("a.json", rides(1, 2));
        server.json("PUT", "/" + prefix + "-bergen-2024/_doc/1?refresh=true", "{\"_input\": 1, \"id\": \"seven\"}");
        server.json("PUT", "/" + prefix + "-oslo-2024/_doc/own?refresh=true", "{\"id\": 99}");

        target().unload(List.of("1"), new LoadListener() {});

        assertThat(ids()).containsExactly(99);
        assertThatThrownBy(() -> run("b.json", ride(3, "bergen")))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll(prefix + "-bergen-2024", "Wayload did not create", "maps id as text");
        assertThat(get("-bergen-2024/_count").get("count").asLong()).isOne();
    }

    @Test
    void anIndexGoesWithItsLastRow() {
        run("a.json", ride(1, "oslo") + ride(2, "bergen"));

        load(RECIPE, "a.json", rides(1, 3), "").inDoubt(Load.Doubt.REPLACE).run();

        assertThat(indices()).containsExactly("oslo-2024");
        assertHolds(1, 3);
    }

    @Test
    void rowsWithoutTheirLedgerAreNotLoadedTwice() {
        run("a.json", rides(1, 2));
        server.json("DELETE", "/" + prefix + "@ledger", "");

        assertThatThrownBy(() -> run("a.json", rides(1, 2))).hasMessageContaining("does not know");
        assertThat(ids()).containsExactly(1, 2);
    }
}
