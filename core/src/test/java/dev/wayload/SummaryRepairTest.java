package dev.wayload;

import static dev.wayload.InputReport.Outcome.FAILED;
import static dev.wayload.InputReport.Outcome.REPLACED;
import static dev.wayload.testing.Fleet.ping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Fleet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// A lake with summaries finds its way back from a changed recipe and from damage.
class SummaryRepairTest extends LakeFixture {
    private Path deliverDay(int day) {
        return Fleet.write(in.resolve(day + "/0.csv"), ping("a", "2020-04-%02dT10:00".formatted(day), day, 1, "bus"));
    }

    private List<String> loadDays(int days) {
        for (int day = 1; day <= days; day++) lake.run("hanel", deliverDay(day));
        return Fleet.contents(lake);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void takingAChangeBackRestoresTheWholeSummary(boolean unloading) {
        List<String> before = loadDays(3);
        // The change gets no further than the first input, since the others overflow.
        String changed = Wayload.recipeText("hanel")
                .replace("pings: count(*)", "fastest: max(speed)")
                .replace("- blank: {lon: 0, lat: 0}", "- derive: {small: {type: int8, sql: lon * 100}}");
        assertOutcomes(lake.load(changed, in).reload(true).run(), REPLACED, FAILED, FAILED);
        Path tried = in.resolve("1/0.csv");

        if (unloading) lake.unload(tried);
        lake.load("hanel", tried).reload(!unloading).run();

        assertThat(Fleet.contents(lake)).isEqualTo(before);
        lake.assertSound();
    }

    @Test
    void aLostTotalIsComputedAgain() throws IOException {
        loadDays(9);
        String totals = "SELECT DISTINCT filename FROM read_parquet('" + lake.folder()
                + "/_wayload/shares/vehicles/*.parquet') WHERE _input = 0";
        Files.delete(Path.of(lake.lines(totals).getFirst()));

        lake.run("hanel", deliverDay(10));

        assertThat(lake.lines("SELECT source_id, vehicle_type FROM vehicles")).containsExactly("a|bus");
        lake.assertSound();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pings", "_wayload/shares"})
    void theRemedyForFilesOfSeveralInputsWorks(String folder) throws IOException {
        List<String> before = loadDays(3);
        lake.open().rewrite().compact();
        for (Path file : lake.files(folder)) Files.delete(file);

        assertThat(lake.open().verify().problems().getLast())
                .contains("unload its inputs in one command")
                .endsWith("numbers are 1 2 3.");
        lake.open().unload(List.of("1", "2", "3"), new LoadListener() {});
        lake.run("hanel", in);

        assertThat(Fleet.contents(lake)).isEqualTo(before);
        lake.assertSound();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pings", "vehicles", "vehicle_days", "_wayload/shares/vehicle_days"})
    void reloadingMendsTheFileOfOneInput(String folder) throws IOException {
        List<String> before = loadDays(3);
        Files.delete(lake.files(folder).getFirst());

        assertThat(lake.open().verify().problems()).singleElement().asString().contains("--reload");
        for (int day = 1; day <= 3; day++)
            lake.load("hanel", in.resolve(day + "/0.csv")).reload(true).run();

        assertThat(Fleet.contents(lake)).isEqualTo(before);
        lake.assertSound();
    }
}
