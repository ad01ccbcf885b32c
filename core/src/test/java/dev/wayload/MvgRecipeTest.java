package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.samples.Style;
import dev.wayload.samples.Totals;
import dev.wayload.samples.TransitDay;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MvgRecipeTest extends LakeFixture {
    private static final TransitDay DAY = new TransitDay(LocalDate.of(2024, 6, 15), 4, 1);

    @Test
    void everyStyleGivesTheGeneratorsTotalsAndTheSameRows() throws IOException {
        Set<String> digests = new HashSet<>();
        for (Style style : Style.values()) {
            Path archive = temp.resolve(style + ".tar.zst");
            Totals totals = DAY.withStyle(style).writeArchive(archive);
            TestLake styled = new TestLake(temp, style.name());
            LoadSummary summary = styled.run("mvg", archive);

            assertThat(totals.errorBodies()).isPositive();
            assertThat(summary.tables())
                    .as("%s", style)
                    .isEqualTo(Map.of(
                            "responses",
                            new Counts(totals.departures(), 0, 0, totals.errorBodies()),
                            "requests",
                            new Counts(totals.requests(), 0, 0, 0)));
            assertThat(styled.lines("SELECT count(*), sum(delayInMinutes) FROM responses"))
                    .containsExactly(totals.departures() + "|" + totals.delayInMinutes());
            styled.assertSound();
            digests.add(styled.digest("responses"));
        }
        assertThat(digests).hasSize(1);
    }

    @Test
    void anErrorBodyIsOneRejectAndAnEmptyAnswerIsNone() {
        Dump bodies = Dump.of("20240615/de:1/1718445600_body.json", "[{\"plannedDepartureTime\":1718445660000}]")
                .with("20240615/de:2/1718445600_body.json", "[]")
                .with("20240615/de:3/1718445600_body.json", "<html>\n<h1>502</h1>\n</html>\n")
                .with("20240615/de:4/1718445600_body.json", "{\"error\": \"busy\"}");
        lake.load("mvg", deliver("day.tar.zst", bodies)).maxRejected(100).run();

        assertThat(lake.lines(
                        "SELECT datestring, timestamp, station, plannedDepartureTime, delayInMinutes FROM responses"))
                .containsExactly("2024-06-15|2024-06-15 10:00:00+00|de:1|2024-06-15 10:01:00+00|NULL");
        assertThat(lake.lines("SELECT split_part(member, '/', 2) FROM rejects ORDER BY 1"))
                .containsExactly("de:3", "de:4");
    }
}
