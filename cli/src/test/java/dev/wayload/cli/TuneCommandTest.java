package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayload.samples.PingDay;
import dev.wayload.testing.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneCommandTest extends CommandFixture {
    private Path pings() throws IOException {
        return new PingDay(LocalDate.of(2025, 6, 2), 2000, 1)
                .write(temp.resolve("pings"))
                .getFirst();
    }

    @Test
    void theRecipeTakesStandardOutputUnlessItGoesToAFile() throws IOException {
        Path file = temp.resolve("tuned.yaml");
        List<Object> command = List.of("tune", "gps-pings", pings(), "--rows", "5e12", "--replicas", 3);

        var piped = wayload(command).expect(0);
        var saved = wayload(command, "--out", file).expect(0);

        assertThat(piped.out()).startsWith("name: gps-pings").isEqualTo(Files.readString(file));
        for (String report : List.of(piped.err(), saved.out()))
            assertThat(report).contains("pings: 2,000 rows", "an area reads", "5,000,000,000,000 rows, 3 replicas");
    }

    @Test
    void aRecipeThatIsWrittenOverKeepsItsLinkAndPermissions() throws IOException {
        Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rw-------");
        Path file = Files.createFile(temp.resolve("real.yaml"), PosixFilePermissions.asFileAttribute(ownerOnly));
        Path link = Files.createSymbolicLink(temp.resolve("link.yaml"), file);

        wayload("tune", "gps-pings", pings(), "--max-level", 3, "--out", link).expect(0);

        assertThat(link).isSymbolicLink();
        assertThat(file).content().startsWith("name: gps-pings");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(ownerOnly);
    }

    @Test
    void aPageLeavesTheRecipeWhereItWouldGoAndChartsWhatIsPrinted() throws IOException {
        Path page = temp.resolve("tuned.HTM");
        Path file = temp.resolve("tuned.yaml");
        List<Object> command = List.of("tune", "gps-pings", pings(), "--max-level", 3, "--out", page);

        String recipe = wayload(command).expect(0).out();
        Files.delete(page);
        String report = wayload(command, "--out", file).expect(0).out();

        assertThat(recipe).startsWith("name: gps-pings").isEqualTo(Files.readString(file));
        assertThat(wayload(command, "--out", temp.resolve("other.html"))
                        .expect(2)
                        .err())
                .contains("Keep one");
        try (Browser browser = Browser.start(temp)) {
            assertThat(browser.open(page).figures())
                    .contains("pings-order-sizes", "pings-order-reads", "pings-level-times");
            assertThat(browser.plotted("pings-columns")).isNotEmpty().allSatisfy(mark -> {
                String line = report.lines()
                        .filter(each -> each.startsWith(mark.x() + " "))
                        .findFirst()
                        .orElseThrow();
                String printed = line.split(" {2,}", -1)[mark.series().equals("now") ? 2 : 3];
                assertThat(mark.value()).isCloseTo(Double.parseDouble(printed), within(0.011));
            });
            assertThat(browser.errors()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--key, sesion_id, session_id",
        "--replicas, 0, at least one replica",
        "--max-level, 23, from 1 to 22",
        "--out, nowhere/tuned.html, a folder that exists",
        "--out, nowhere/tuned.yaml, a folder that exists"
    })
    void refusesAWrongOptionBeforeItReads(String option, String value, String words) throws IOException {
        assertThat(wayload("tune", "gps-pings", pings(), option, value)
                        .expect(2)
                        .err())
                .contains(words)
                .doesNotContain("Reading");
    }
}
