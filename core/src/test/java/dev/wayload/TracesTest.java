package dev.wayload;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import java.io.StringWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Polygon;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TracesTest extends PingFixture {
    private static final long START = Instant.parse("2020-03-29T00:00:00Z").getEpochSecond();
    private static final int HOUR = 3600;

    /// One recipe has a register, a summary and months; the other has none of them.
    @ParameterizedTest
    @CsvSource({"hanel, 1, 2", "gps-pings, 0, 4"})
    void conditionsChooseWhatAFullScanDoes(String recipe, int idColumn, int timeColumn) {
        Random random = new Random(5);
        List<Ping> pings = new ArrayList<>();
        for (int vehicle = 0; vehicle < 1500; vehicle++) {
            int firstHour = random.nextInt(120);
            for (int ping = random.nextInt(8); ping >= 0; ping--) {
                double lon = 177.5 + vehicle % 4 + random.nextInt(9) / 4.0;
                pings.add(new Ping(
                        "v" + vehicle,
                        START + (long) HOUR * (firstHour + random.nextInt(30)),
                        lon > 180 ? lon - 360 : lon,
                        1 + vehicle % 5 + random.nextInt(4) / 4.0));
            }
        }
        lake.run(recipe, recipe.equals("hanel") ? hanel("a", pings) : gps("a", pings));

        int found = 0;
        for (int trial = 0; trial < 16; trial++) {
            long from = START + (long) HOUR * random.nextInt(70);
            long until = from + (long) HOUR * random.nextInt(20, 150);
            int minPings = random.nextInt(6);
            int minHours = random.nextInt(3) * 9;
            Traces traces = lake.open().traces().minPings(minPings).minDuration(Duration.ofHours(minHours));
            traces.from(Instant.ofEpochSecond(from).toString())
                    .until(Instant.ofEpochSecond(until).toString());
            List<Polygon> shapes = switch (trial % 4) {
                case 0 -> List.of(rectangle(-180, -90, 180, 90));
                case 1 -> List.of(rectangle(179.75, 2, 180, 4), rectangle(-180, 2, -179.5, 4));
                case 2 -> List.of(rectangle(-179, 1, -178.5, 3.25));
                default -> List.of(rectangle(178, 1, 179, 2), rectangle(178.5, 1.5, 179.5, 6));
            };
            if (trial % 4 > 0) traces.within(trial % 4 == 1 ? Area.box(179.75, 2, -179.5, 4) : area(shapes));

            List<String> expected = pings.stream()
                    .filter(ping -> ping.second() >= from && ping.second() <= until)
                    .sorted(Comparator.comparingLong(Ping::second))
                    .collect(Collectors.groupingBy(Ping::id, TreeMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .filter(trace -> trace.size() >= minPings
                            && trace.getLast().second() - trace.getFirst().second() >= (long) HOUR * minHours
                            && trace.stream().anyMatch(ping -> ping.isIn(shapes)))
                    .flatMap(List::stream)
                    .map(ping -> ping.id() + " "
                            + Instant.ofEpochSecond(ping.second())
                                    .toString()
                                    .replace('T', ' ')
                                    .replace("Z", "+00"))
                    .toList();
            List<String> actual = new ArrayList<>();
            traces.read(row -> actual.add(row.get(idColumn) + " " + row.get(timeColumn)));
            assertThat(actual).as("trial %s", trial).isEqualTo(expected);
            found += expected.size();
        }
        assertThat(found).isGreaterThan(5_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-a/b+c==", "x' OR '1'='1", "say \"hi\", %s", "001", "a\0b"})
    void anIdStaysText(String id) {
        lake.run("hanel", hanel("a", List.of(new Ping("other", 1, 1, 1), new Ping(id, 2, 3, 4))));

        assertThat(lines(lake.open().traces().vehicle(id)))
                .singleElement()
                .asString()
                .endsWith("|" + id + "|1970-01-01 00:00:02+00|1.0|3.0|4.0|2.0|1970-01-01");
    }

    @Test
    void anIdThatNamesTwoVehiclesMustBeExplained() {
        lake.run("hanel", hanel("a", List.of(new Ping("2", 1, 1, 1))));
        lake.run("hanel", hanel("b", List.of(new Ping("b", 1, 1, 1))));
        Traces traces = lake.open().traces();

        assertThatThrownBy(() -> lines(traces.vehicle("2")))
                .hasMessageContaining("number 1 (source_id 2) and number 2 (source_id b)");
        assertThat(lines(traces.vehicle("2", Traces.IdKind.SOURCE)))
                .singleElement()
                .asString()
                .startsWith("1|2|");
        assertThat(lines(traces.vehicle("2", Traces.IdKind.NUMBER)))
                .singleElement()
                .asString()
                .startsWith("2|b|");
        assertThat(lines(traces.vehicle("1"))).singleElement().asString().startsWith("1|2|");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hanel", "gps-pings"})
    void anUnknownVehicleIsAnErrorButAnIdleOneIsNot(String recipe) {
        List<Ping> pings = List.of(new Ping("a", 1, 1, 1));
        lake.run(recipe, recipe.equals("hanel") ? hanel("a", pings) : gps("a", pings));

        assertThat(lines(lake.open().traces().vehicle("a").from("2020-01-01"))).isEmpty();
        assertThatThrownBy(() -> lines(lake.open().traces().vehicle("01")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("There is no vehicle '01'");
    }

    @Test
    void datesAreTheRecipesLocalDaysAndTiesAreOrdered() {
        lake.run(
                "hanel",
                hanel(
                        "a",
                        List.of(
                                new Ping("a", "2020-03-31T16:59:59Z", 1, 1),
                                new Ping("a", "2020-03-31T17:00:00Z", 3, 1),
                                new Ping("a", "2020-03-31T17:00:00Z", 2, 1),
                                new Ping("a", "2020-04-01T16:59:59Z", 4, 1),
                                new Ping("a", "2020-04-01T17:00:00Z", 5, 1))));

        assertThat(longitudes("2020-04-01", "2020-04-01")).isEqualTo("234");
        assertThat(longitudes("2020-03", "2020-03")).isEqualTo("1");
        assertThat(longitudes("2020-4-1 0:01", "2020-04-01 17:00:00+00")).isEqualTo("45");
        assertThatThrownBy(() -> longitudes("2020-04-02", "2020-04-01")).hasMessageContaining("swapped");
        assertThatThrownBy(() -> longitudes("2020-02-30", "2020-04")).hasMessageContaining("--from '2020-02-30'");
    }

    private String longitudes(String from, String until) {
        return lines(lake.open().traces().vehicle("a").from(from).until(until)).stream()
                .map(line -> line.split("\\|", -1)[4].substring(0, 1))
                .collect(joining());
    }

    @Test
    void geoJsonHasAFeatureForEachTrace() {
        lake.run(
                "hanel",
                hanel(
                        "a",
                        List.of(
                                new Ping("a\"", 0, 179, 10),
                                new Ping("a\"", 20, 0, 0),
                                new Ping("a\"", 40, -177, 14),
                                new Ping("b", 1, 5, 6),
                                new Ping("c", 1, 0, 0),
                                new Ping("d", 1, 1, 2),
                                new Ping("d", 2, 3, 4))));
        StringWriter out = new StringWriter();

        lake.open().traces().writeGeoJson(out);

        JsonNode features = new JsonMapper()
                .readTree(out.toString().replace("1970-01-01T00:00:", ""))
                .get("features");
        assertThat(features.valueStream()
                        .map(feature -> feature.get("geometry").toString().replace("\"", "")))
                .containsExactly(
                        "{type:MultiLineString,coordinates:[[[179.0,10.0],[180.0,11.0]],[[-180.0,11.0],[-177.0,14.0]]]}",
                        "{type:Point,coordinates:[5.0,6.0]}",
                        "null",
                        "{type:LineString,coordinates:[[1.0,2.0],[3.0,4.0]]}");
        assertThat(features.get(0).get("properties").toString().replace('"', '\''))
                .endsWith(
                        "'source_id':'a\\'','pings':3,'first_at':'00Z','last_at':'40Z','times':[['00Z','10Z'],['10Z','40Z']]}");
    }

    @Test
    void anyTableWithTheRolesHoldsTraces() {
        String table =
                "{files: '*.csv', columns: {bus: int32, at: {type: timestamp, wall_clock: true}}, roles: {id: bus, time: at}}";
        lake.run(
                "name: buses\ntables:\n  one: " + table + "\n  two: " + table.replace("*.csv", "*.txt"),
                Dump.write(temp.resolve("a.csv"), "bus,at\n7,2020-01-01 10:00:00\n7,\n,2020-01-01 10:00:00\n"));
        Traces traces = lake.open().traces();

        assertThatThrownBy(() -> lines(traces)).hasMessageContaining("--table: one, two");
        assertThat(lines(traces.table("one"))).containsExactly("7|2020-01-01 10:00:00", "7|NULL");
        assertThat(lines(traces.vehicle("7").until("2020-01-01 10:00"))).hasSize(1);
        assertThatThrownBy(() -> lines(traces.vehicle("6.9"))).hasMessageContaining("no vehicle");
        assertThatThrownBy(() -> traces.writeGeoJson(new StringWriter())).hasMessageContaining("needs a position");
    }
}
