package dev.wayload;

import static dev.wayload.samples.FleetDay.UNCLASSIFIED;
import static dev.wayload.testing.Fleet.ping;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Fleet;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HanelRecipeTest extends LakeFixture {
    private static final String DAYS = "vehicle_days JOIN vehicles USING (vehicle_id)";

    private Path deliverPings(String name, String... pings) {
        return Fleet.write(in.resolve(name), pings);
    }

    @Test
    void keepsValuesExactlyAndTakesThePingsOwnLocalDay() {
        deliverPings(
                "2020-04-02/0.csv",
                ping("a", "2020-03-31T17:00", 106.63020324707031, 10.768750190734863, UNCLASSIFIED),
                ping("a", "2020-03-31T16:59:59", 105.2251966667, 21.1300333333, UNCLASSIFIED));

        lake.run("hanel", in);

        assertThat(lake.lines("FROM pings ORDER BY time"))
                .containsExactly(
                        "1|2020-03-31 16:59:59+00|10.0|105.2251966667|21.1300333333|181.1|2020-03-01|1",
                        "1|2020-03-31 17:00:00+00|10.0|106.63020324707031|10.768750190734863|181.1|2020-04-01|1");
        assertThat(lake.lines("SELECT day, pings FROM vehicle_days ORDER BY day"))
                .containsExactly("2020-03-31|1", "2020-04-01|1");
        lake.assertSound();
    }

    @Test
    void agreesWithSqlOverTheCsv() throws IOException {
        Fleet.generate(in, 4, 300, 20_000, 3);
        String csv = "(SELECT *, to_timestamp(datetime) AS time FROM read_csv('" + in + "/*/*.csv'))";

        lake.run("hanel", in);

        assertThat(
                        lake.digest(
                                "(SELECT source_id, time, speed, lon, lat, heading FROM pings JOIN vehicles USING (vehicle_id))"))
                .isEqualTo(lake.digest("(SELECT vehicle, time, speed, x, y, heading FROM " + csv + ")"));
        assertThat(lake.lines("SELECT source_id, day, pings, first_at, last_at, west, south, east, north FROM " + DAYS
                        + " ORDER BY ALL"))
                .isEqualTo(lake.lines(
                        "SELECT vehicle, (time + INTERVAL 7 HOUR)::DATE, count(*), min(time), max(time), min(x),"
                                + " min(y), max(x), max(y) FROM " + csv + " GROUP BY ALL ORDER BY ALL"));
        assertThat(lake.lines("SELECT source_id, vehicle_type FROM vehicles ORDER BY ALL"))
                .hasSize(300)
                .isEqualTo(lake.lines("SELECT vehicle, first(VehicleType ORDER BY VehicleType = '" + UNCLASSIFIED
                        + "', time DESC, VehicleType DESC) FROM " + csv + " GROUP BY ALL ORDER BY ALL"));
        lake.assertSound();
    }

    @Test
    void givesTheSameTablesInAnyOrder() throws IOException {
        List<Path> files = Fleet.generate(in, 4, 50, 900, 3);
        lake.run("hanel", in);
        TestLake shuffled = new TestLake(temp, "shuffled");
        Collections.shuffle(files, new Random(1));

        for (Path file : files) shuffled.run("hanel", file);

        assertThat(Fleet.contents(shuffled)).isEqualTo(Fleet.contents(lake));
        shuffled.assertSound();

        // By now the summaries keep totals, which must not outlive a share.
        shuffled.unload(files.getLast());
        lake.unload(files.getLast());
        assertThat(Fleet.contents(shuffled)).isEqualTo(Fleet.contents(lake));
        shuffled.assertSound();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keepsTheLatestRealType(boolean reversed) {
        List<Path> files = List.of(
                deliverPings(
                        "1/0.csv",
                        ping("a", "2020-04-01T10:00", 1, 1, "Xe tải"),
                        ping("b", "2020-04-01T10:00", 1, 1, UNCLASSIFIED)),
                deliverPings(
                        "2/0.csv",
                        ping("a", "2020-04-02T10:00", 1, 1, "Xe buýt"),
                        ping("c", "2020-04-01T10:00", 1, 1, "")),
                deliverPings(
                        "3/0.csv",
                        ping("a", "2020-04-03T10:00", 1, 1, UNCLASSIFIED),
                        ping(
                                "a",
                                "2020-04-03T11:00",
                                1,
                                1,
                                Normalizer.normalize("XE CHƯA PHÂN LOẠI ", Normalizer.Form.NFD)),
                        ping("a", "2020-04-03T12:00", 1, 1, ""),
                        ping("a", "2020-04-01T12:00", 1, 1, "Xe taxi")));

        for (Path file : reversed ? files.reversed() : files) lake.run("hanel", file);

        assertThat(lake.lines("SELECT source_id, vehicle_type FROM vehicles ORDER BY ALL"))
                .containsExactly("a|Xe buýt", "b|" + UNCLASSIFIED, "c|NULL");
    }

    @Test
    void neverChangesOrReusesANumber() {
        Path first = deliverPings(
                "1/0.csv", ping("b", "2020-04-01T10:00", 1, 1, ""), ping("a", "2020-04-01T10:00", 1, 1, ""));
        lake.run("hanel", first);
        lake.unload(first);
        assertThat(lake.lines("FROM vehicles")).isEmpty();
        assertThat(lake.lines("FROM vehicle_days")).isEmpty();

        lake.run(
                "hanel",
                deliverPings(
                        "2/0.csv", ping("c", "2020-04-02T10:00", 1, 1, ""), ping("a", "2020-04-02T10:00", 1, 1, "")));
        lake.run("hanel", first);

        assertThat(lake.lines("SELECT vehicle_id, source_id FROM vehicles")).containsExactly("1|b", "2|a", "3|c");
        lake.assertSound();
    }

    @Test
    void listsNoVehicleForRowsWithoutAnId() {
        String recipe = Wayload.recipeText("hanel").replace("from: vehicle, required: true", "from: vehicle");
        lake.run(recipe, deliverPings("1/0.csv", ping("", "2020-04-01T10:00", 1, 1, "bus")));
        lake.run(
                recipe,
                deliverPings(
                        "1/1.csv",
                        ping("a", "2020-04-01T10:00", 1, 1, "bus"),
                        ping("", "2020-04-01T10:00", 1, 1, "bus")));

        assertThat(lake.lines("SELECT vehicle_id, source_id FROM vehicles")).containsExactly("1|a");
        assertThat(lake.lines("SELECT vehicle_id, pings FROM vehicle_days ORDER BY 1"))
                .containsExactly("1|1", "NULL|2");
        lake.assertSound();
    }

    @ParameterizedTest
    @ValueSource(strings = {"vehicle_id: vehicle_id + 1", "source_id: upper(source_id)"})
    void refusesToChangeWhatIsRegistered(String change) {
        deliverPings("1/0.csv", ping("a", "2020-04-01T10:00", 1, 1, ""));
        String recipe =
                Wayload.recipeText("hanel").replace("    roles:", "      - derive: {" + change + "}\n    roles:");

        assertThatThrownBy(() -> lake.run(recipe, in))
                .isInstanceOf(RecipeException.class)
                .hasMessageContaining("after register");
        assertThat(lake.folder()).doesNotExist();
    }

    @Test
    void followsLateAndReplacedFiles() {
        String sql = "SELECT pings, first_at, last_at, west, east, vehicle_type FROM " + DAYS;
        lake.run("hanel", deliverPings("1/0.csv", ping("a", "2020-04-01T10:00", 105, 20, "Xe tải")));
        lake.run("hanel", deliverPings("2/0.csv", ping("a", "2020-04-01T12:00", 107, 20, "Xe buýt")));
        assertThat(lake.lines(sql))
                .containsExactly("2|2020-04-01 10:00:00+00|2020-04-01 12:00:00+00|105.0|107.0|Xe buýt");

        lake.run("hanel", deliverPings("2/0.csv", ping("a", "2020-04-01T08:00", 104.5, 20, UNCLASSIFIED)));

        assertThat(lake.lines(sql))
                .containsExactly("2|2020-04-01 08:00:00+00|2020-04-01 10:00:00+00|104.5|105.0|Xe tải");
        assertThat(lake.digest(lake.folderScan("vehicles"))).isEqualTo(lake.digest("vehicles"));
        lake.assertSound();
    }

    @Test
    void takesTheNarrowerBoxAndCutsItAtTheAntimeridian() {
        lake.run(
                "hanel",
                deliverPings(
                        "1/0.csv",
                        ping("far", "2020-04-01T10:00", 179, -17, ""),
                        ping("near", "2020-04-01T10:00", 1, 0, "")));
        lake.run(
                "hanel",
                deliverPings(
                        "1/1.csv",
                        ping("far", "2020-04-01T11:00", -179, -16, ""),
                        ping("near", "2020-04-01T11:00", -1, 2, "")));

        assertThat(lake.lines("SELECT west, south, east, north, box FROM " + DAYS + " ORDER BY source_id"))
                .containsExactly(
                        "179.0|-17.0|-179.0|-16.0|MULTIPOLYGON (((179 -17, 180 -17, 180 -16, 179 -16, 179 -17)),"
                                + " ((-180 -17, -179 -17, -179 -16, -180 -16, -180 -17)))",
                        "-1.0|0.0|1.0|2.0|POLYGON ((-1 0, 1 0, 1 2, -1 2, -1 0))");
        lake.assertSound();
    }

    @Test
    void takesZeroZeroForNoFixAndRejectsWhatIsOffTheEarth() {
        deliverPings(
                "1/0.csv",
                ping("a", "2020-04-01T10:00", 0, 0, ""),
                ping("a", "2020-04-01T11:00", 105, 20, ""),
                ping("lost", "2020-04-01T11:00", 0, 0, ""),
                ping("swapped", "2020-04-01T12:00", 20, 105, ""));

        lake.run("hanel", in);

        assertThat(lake.lines("SELECT source_id, pings, west, south, box IS NULL FROM " + DAYS + " ORDER BY ALL"))
                .containsExactly("a|2|105.0|20.0|false", "lost|1|NULL|NULL|true");
        assertThat(lake.lines("SELECT line, reason FROM rejects"))
                .containsExactly(
                        "5|Cannot take '105' for lat: expected -90 to 90 degrees. Are latitude and longitude swapped?");
        lake.assertSound();
    }

    @Test
    void rebuildsAChangedSummaryOnReload() throws IOException {
        Fleet.generate(in, 2, 20, 200, 1);
        lake.run("hanel", in);
        String changed = Wayload.recipeText("hanel")
                .replace("pings: count(*)", "fastest: max(speed)")
                .replace("partition: [day]", "");
        assertThatThrownBy(() -> lake.run(changed, in)).hasMessageContainingAll("the summary vehicle_days", "--reload");

        lake.load(changed, in).reload(true).run();

        assertThat(lake.lines("SELECT max(fastest) FROM vehicle_days"))
                .isEqualTo(lake.lines("SELECT max(speed) FROM pings"));
        assertThat(lake.files("vehicle_days")).hasSize(1);
        lake.assertSound();
    }

    @Test
    void previewsWithoutBookkeeping() {
        deliverPings("1/0.csv", ping("a", "2020-04-01T10:00", 1, 1, ""));

        assertThat(lake.load("hanel", in).preview(5).tables())
                .extracting(Preview.Table::name)
                .containsExactly("pings", "rejects");
    }

    /// Such ids are not looked up within a batch, and the columns that do repeat must not notice.
    @Test
    void numbersVehiclesThatSeldomRepeat() throws IOException {
        Fleet.generate(in, 1, 60_000, 240_000, 1);

        lake.load("hanel", in).threads(1).run();

        assertThat(lake.digest("(SELECT source_id, time FROM pings JOIN vehicles USING (vehicle_id))"))
                .isEqualTo(lake.digest("(SELECT vehicle, to_timestamp(datetime) FROM read_csv('" + in + "/*/*.csv'))"));
        assertThat(lake.lines("SELECT count(*), max(vehicle_id) FROM vehicles")).containsExactly("60000|60000");
        TestLake parallel = new TestLake(temp, "parallel");
        parallel.load("hanel", in).threads(4).run();
        assertThat(parallel.digest("vehicles")).isEqualTo(lake.digest("vehicles"));
    }
}
