package dev.wayload;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayload.samples.PingDay;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneTest extends LakeFixture {
    private static final LocalDate DAY = LocalDate.of(2025, 6, 2);

    /// In order of time, which scatters each vehicle's rows.
    private static final String FLEET = """
            name: fleet  # ours
            tables:
              pings:
                files: "*.csv"
                columns:
                  session_id: string
                  latitude: float64   # degrees
                  longitude: decimal(9,6)
                  time_sent: {type: timestamp, precision: seconds}
                roles: {id: session_id, time: time_sent, lon: longitude, lat: latitude}
                sort: [time_sent]
            # the end
            """;

    private Tune tune(String recipe) {
        return lake.load(recipe, in).tune().maxLevel(3);
    }

    private static TunedTable.Layout chosen(Tuning tuning) {
        return tuning.tables().getFirst().layouts().stream()
                .filter(TunedTable.Layout::chosen)
                .findFirst()
                .orElseThrow();
    }

    private long loadedBytes(TestLake target, String recipe) {
        target.run(recipe, in);
        return target.files("pings").stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    /// All rows in the sample; only some; only some inputs read; only the top of one.
    @ParameterizedTest
    @CsvSource({"1, 20000, 50000, true", "3, 20000, 5000, true", "12, 10000, 2000, false", "1, 400000, 3500, false"})
    void predictsWhatALoadGives(int days, int pings, int sample, boolean readsAll) throws IOException {
        for (int day = 0; day < days; day++) new PingDay(DAY.plusDays(day), pings, 1).write(in);

        Tuning tuning = tune(FLEET).sample(sample).run();

        TunedTable table = tuning.tables().getFirst();
        assertThat(tuning.shareRead() == 1).isEqualTo(readsAll);
        assertThat(table.sampleRows()).isLessThanOrEqualTo(sample);
        assertThat(table.rows()).isCloseTo((long) days * pings, withinPercentage(5));
        assertThat(table.bytes()).isCloseTo(loadedBytes(lake, tuning.recipe()), withinPercentage(10));
    }

    @Test
    void givesTheSameWhateverTheThreads() throws IOException {
        new PingDay(DAY, 400_000, 1).write(in);

        List<Tuning> tunings = Stream.of(1, 8)
                .map(threads -> lake.load(FLEET, in)
                        .threads(threads)
                        .tune()
                        .maxLevel(3)
                        .sample(1000)
                        .run())
                .toList();

        assertThat(tunings.getFirst().shareRead()).isLessThan(0.25);
        assertThat(tunings.getLast())
                .usingRecursiveComparison()
                .ignoringFieldsOfTypes(Duration.class)
                .isEqualTo(tunings.getFirst());
    }

    @Test
    void countsTheRowsOfAZipThatIsCutShort() throws IOException {
        Path csv = new PingDay(DAY, 400_000, 1).write(temp.resolve("plain")).getFirst();
        try (ZipOutputStream zip = new ZipOutputStream(
                Files.newOutputStream(Files.createDirectories(in).resolve("day.zip")))) {
            zip.putNextEntry(new ZipEntry("day.csv"));
            Files.copy(csv, zip);
        }

        Tuning tuning = tune(FLEET).sample(3000).run();

        assertThat(tuning.shareRead()).isLessThan(1);
        assertThat(tuning.tables().getFirst().rows()).isCloseTo(400_000, withinPercentage(5));
    }

    @Test
    void writesASmallerRecipeThatKeepsEveryValueAndComment() throws IOException {
        new PingDay(DAY, 20_000, 1).write(in);
        TestLake given = new TestLake(temp, "given");

        Tuning tuning = tune(FLEET).run();

        assertThat(tuning.recipe())
                .contains("sort: [session_id, time_sent]", "# ours", "float64   # degrees")
                .endsWith("\n# the end\n");
        assertThat(loadedBytes(lake, tuning.recipe())).isLessThan(loadedBytes(given, FLEET));
        assertThat(lake.digest("pings")).isEqualTo(given.digest("pings"));
        assertThat(tune(tuning.recipe()).run().recipe()).isEqualTo(tuning.recipe());
    }

    @Test
    void theGoalDecidesBetweenSizeAndReading() throws IOException {
        new PingDay(DAY, 20_000, 1).write(in);

        Tuning forArea = tune(FLEET).goal(Tune.Goal.AREA).run();
        Tuning forSize = tune(FLEET).goal(Tune.Goal.SIZE).run();

        assertThat(chosen(forArea).areaShare()).isLessThan(chosen(forSize).areaShare());
        assertThat(chosen(forArea).size()).isGreaterThan(chosen(forSize).size());
        lake.run(forArea.recipe(), in);
        assertThat(lake.lines("SELECT count(s2_cell) FROM pings")).containsExactly("20000");
        assertThat(chosen(tune(FLEET).key("time_sent").run()).sort()).startsWith("time_sent");
    }

    @Test
    void queriesAreCentredOnRowsThatHaveAPosition() {
        Dump.write(
                in.resolve("a.csv"),
                "session_id,latitude,longitude,time_sent\n" + "a,,,2025-06-02T00:00:00Z\n".repeat(1999)
                        + "a,48,11,2025-06-02T00:00:01Z\n");

        assertThat(chosen(tune(FLEET).run()).areaShare()).isPositive();
    }

    @Test
    void aValueFromSetIsNotVaried() throws IOException {
        new PingDay(DAY, 5000, 1).write(in);

        assertThat(tune("gps-pings").run().tables().getFirst().layouts())
                .extracting(TunedTable.Layout::s2Level)
                .contains(6, 8, 12);
        assertThat(lake.load("gps-pings", in)
                        .set("level", "9")
                        .tune()
                        .maxLevel(3)
                        .run()
                        .tables()
                        .getFirst()
                        .layouts())
                .extracting(TunedTable.Layout::s2Level)
                .containsOnly(9);
    }

    @Test
    void offersRoundingWithTheErrorAndSavingThatItHas() {
        Random random = new Random(1);
        Dump.write(
                in.resolve("a.csv"),
                Stream.generate(() -> "a," + random.nextDouble(48, 48.01) + ",11,2025-06-02T00:00:00Z\n")
                        .limit(5000)
                        .collect(joining("", "session_id,latitude,longitude,time_sent\n", "")));

        Tuning tuning = tune(FLEET).run();

        TunedTable.Offer offer = tuning.tables().getFirst().offers().stream()
                .filter(each -> each.change().contains("decimal"))
                .findFirst()
                .orElseThrow();
        assertThat(tuning.recipe()).contains("latitude: float64");
        assertThat(offer.largestError()).isCloseTo(5e-7, within(1e-9));
        assertThat(offer.largestErrorMetres()).isCloseTo(0.0556, within(0.001));
        String accepted = tuning.recipe().replace("latitude: float64", "latitude: {" + offer.change() + "}");
        long saved = loadedBytes(lake, tuning.recipe()) - loadedBytes(new TestLake(temp, "rounded"), accepted);
        assertThat(saved / 5000.0).isCloseTo(offer.saved(), withinPercentage(5));
    }

    @Test
    void pricesRowsTimesReplicas() throws IOException {
        new PingDay(DAY, 1000, 1).write(in);

        Tuning tuning = tune(FLEET)
                .pricing(new Tuning.Pricing(5_000_000_000_000L, 0.02, 3))
                .run();

        assertThat(tuning.monthlyCost(tuning.tables().getFirst(), 8)).isCloseTo(2400, within(1e-6));
    }

    @Test
    void leavesOutWhatARunWouldNotLoad() throws IOException {
        Path damaged = Dump.write(in.resolve("bad.csv"), "session_id,latitude\na,north\n");
        assertThatThrownBy(tune(FLEET)::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("no rows", "bad.csv");
        Files.copy(new PingDay(DAY, 1000, 1).write(in).getFirst(), in.resolve("copy.csv"));

        Tuning tuning = tune(FLEET).run();

        assertThat(tuning.failures()).containsOnlyKeys(damaged.toString());
        assertThat(tuning.tables().getFirst().rows()).isEqualTo(1000);
    }
}
