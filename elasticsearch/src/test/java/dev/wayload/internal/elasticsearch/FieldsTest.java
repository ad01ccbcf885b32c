package dev.wayload.internal.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import dev.wayload.Adjustment;
import dev.wayload.Counts;
import dev.wayload.testing.EveryType;
import dev.wayload.testing.Fault;
import dev.wayload.LoadSummary;
import java.util.Map;
import org.junit.jupiter.api.Test;
import dev.wayload.UsageException;

class FieldsTest extends SearchFixture {
    @Test
    void aPointCanBeSearchedAndOneOffTheEarthIsLeftOut() {
        LoadSummary summary = run("a.json", """
                {"id": 1, "lon": 10.75, "lat": 59.91}
                {"id": 2, "lon": 59.91, "lat": 10.75}
                {"id": 3, "lon": 10.75, "lat": 404.7}
                {"id": 4, "lon": 10.75}
                """);

        assertThat(idsOf("{\"geo_distance\": {\"distance\": \"1km\", \"place\": {\"lon\": 10.75, \"lat\": 59.91}}}")).containsExactly(1);
        assertThat(idsOf("{\"exists\": {\"field\": \"place\"}}")).containsExactly(1, 2);
        assertThat(idsOf("{\"term\": {\"lat\": 404.7}}")).containsExactly(3);
        assertThat(summary.adjustments()).isEqualTo(Map.of(new Adjustment("rides", "place", Adjustment.Kind.OFF_THE_EARTH), 1L));
        assertHolds(1, 4);
    }

    @Test
    void searchesSeeEveryDigitOrTheSummarySaysOtherwise() {
        String longText = "ü".repeat(20_000);
        String records = EveryType.RECORDS + Json.object("id", 5).put("text", longText);

        LoadSummary summary = load(EveryType.RECIPE.replace("things", "rides"), "a.json", records, "").run();

        assertThat(idsOf("{\"term\": {\"u64\": \"18446744073709551615\"}}")).containsExactly(2);
        assertThat(idsOf("{\"term\": {\"u64\": \"18446744073709551614\"}}")).isEmpty();
        assertThat(idsOf("{\"term\": {\"micros\": \"2024-06-15T10:00:00.123456Z\"}}")).containsExactly(2);
        assertThat(idsOf("{\"term\": {\"micros\": \"2024-06-15T10:00:00.123457Z\"}}")).isEmpty();
        assertThat(idsOf("{\"term\": {\"clock\": \"2024-03-31T02:30:00\"}}")).containsExactly(2);
        assertThat(search("rides", "{\"term\": {\"id\": 5}}").getFirst().get("text").asString()).isEqualTo(longText);
        assertThat(summary.adjustments()).isEqualTo(Map.of(
                new Adjustment("rides", "total", Adjustment.Kind.ROUNDED), 2L,
                new Adjustment("rides", "micros", Adjustment.Kind.UNSEARCHABLE), 1L,
                new Adjustment("rides", "clock", Adjustment.Kind.UNSEARCHABLE), 1L,
                new Adjustment("rides", "text", Adjustment.Kind.UNSEARCHABLE), 1L));
        assertHolds(1, 5);
    }

    @Test
    void aNewColumnCanBeSearchedInAnOldIndex() {
        run("a.json", rides(1, 2));

        load(RECIPE.replace("lat: float64", "lat: float64\n      fare.tip: int32"), "b.json", ride(3, "oslo").replace("}", ", \"fare.tip\": 7}"), "").run();

        assertThat(idsOf("{\"range\": {\"fare.tip\": {\"gt\": 5}}}")).containsExactly(3);
        assertThat(indices()).containsExactly("oslo-2024");
        assertHolds(1, 3);
    }

    @Test
    void aReloadMovesRowsOfAnotherTypeToANewIndex() {
        run("a.json", rides(1, 2));
        String wider = RECIPE.replace("id: int32", "id: int64");

        load(wider, "a.json", rides(1, 2), "").reload(true).run();
        load(wider, "b.json", rides(3, 4), "").run();

        assertThat(indices()).containsExactly("oslo-2024@2");
        assertThat(get("-rides/_mapping").findValue("id").get("type").asString()).isEqualTo("long");
        assertHolds(1, 4);
    }

    @Test
    void aMismatchedMappingIsOneSentence() {
        run("a.json", rides(1, 2));
        server.json("PUT", "/" + prefix + "-rides/_mapping", "{\"properties\": {\"tip\": {\"type\": \"ip\"}}}");

        assertThatThrownBy(load(RECIPE.replace("lat: float64", "lat: float64\n      tip: int32"), "b.json", rides(3, 4), "")::run)
                .isInstanceOf(UsageException.class)
                .hasMessage("The index " + prefix + "-oslo-2024 maps tip as ip where the recipe needs integer; add"
                        + " --reload to load all its inputs into a new index, or use another prefix.");
        assertHolds(1, 2);
    }

    @Test
    void aRowThatTheServerRefusesIsARejectOnce() {
        String recipe = RECIPE.replace("{city}-{at:year}", "all");
        load(recipe, "a.json", rides(1, 2), "").run();
        server.json("PUT", "/" + prefix + "-rides/_mapping", "{\"properties\": {\"city\": {\"type\": \"keyword\", \"ignore_above\": 99999}}}");
        proxy.inject(Fault.loseReply().onceAt(request -> request.text().contains("The server refuses it")));

        LoadSummary summary = load(recipe, "b.json", rides(3, 4) + ride(5, "x".repeat(70_000)), "").run();

        assertThat(summary.tables().get("rides")).isEqualTo(new Counts(2, 0, 0, 1));
        assertThat(search("rejects", "{\"match_all\": {}}")).singleElement().satisfies(reject -> {
            assertThat(reject.get("input").asString()).endsWith("b.json");
            assertThat(reject.get("reason").asString()).contains("city", "32766");
            assertThat(reject.get("raw").asString()).startsWith("{\"id\":5,").endsWith("x…");
        });
        assertHolds(1, 4);
    }
}
