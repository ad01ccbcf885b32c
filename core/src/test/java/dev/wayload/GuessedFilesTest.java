package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GuessedFilesTest extends GuessFixture {
    private static final String PINGS = "bus_id,time\n7,2024-06-15T08:00:00Z\n7,2024-06-16T08:00:00Z\n";

    @Test
    void foldersAndNamesInAnArchiveBecomeColumns() {
        Dump dump = Dump.of("20240615/de:1/1718438400_body.json", "[{\"delay\": 1}]")
                .with("20240615/de:1/1718438400_meta.json", "{\"status\": 200}")
                .with("20240615/de:2/1718438460_body.json", "[{\"delay\": 2}]")
                .with("20240615/de:2/1718438460_meta.json", "{\"status\": 200}");
        assertThat(guessAndLoad(deliver("day.tar.zst", dump)).yaml())
                .contains("\"{folder_date}/{folder}/{file_time}_body.json\"", "partition: [folder_date]");
        assertThat(rows("body"))
                .containsExactly(
                        "2024-06-15|de:1|2024-06-15 08:00:00+00|1", "2024-06-15|de:2|2024-06-15 08:01:00+00|2");
        assertThat(rows("meta")).hasSize(2);
    }

    @Test
    void aRecipeFromOneDayLoadsTheNext() {
        String yaml =
                guess(Dump.write(temp.resolve("pings_2024-06-15.csv"), PINGS)).yaml();
        loadCleanly(yaml, Dump.write(in.resolve("pings_2025-01-02.csv"), PINGS));
        assertThat(lake.lines("SELECT DISTINCT file_date FROM pings")).containsExactly("2025-01-02");
    }

    @Test
    void filesWithTheSameFieldsShareATableAndOthersGetTheirOwn() {
        Dump.of("buses/north.csv", PINGS)
                .with("buses/south.csv", "TIME,Bus ID\n2024-06-15T09:00:00Z,8\n")
                .with("stops.csv", "name,time\nQuay,2024-06-15T09:00:00Z\n")
                .with("notes.txt", "These files came from the depot.\nAsk Ann.\n")
                .writeLoose(in);
        assertThat(guessAndLoad(in).doubts()).singleElement().asString().contains("notes.txt");
        assertThat(lake.lines("SELECT file_part, bus_id FROM buses ORDER BY ALL"))
                .containsExactly("north|7", "north|7", "south|8");
        assertThat(rows("stops")).hasSize(1);
    }

    @Test
    void aKeyInAFolderNamesItsColumn() {
        Dump.of("depot=01/pings.csv", PINGS).with("depot=02/pings.csv", PINGS).writeLoose(in);
        guessAndLoad(in);
        assertThat(lake.lines("SELECT DISTINCT depot FROM pings ORDER BY ALL")).containsExactly("01", "02");
    }

    @Test
    void theSuggestedPartitionWorksOnceUncommented() {
        Path file = Dump.write(in.resolve("pings.csv"), PINGS);
        String yaml = guess(file).yaml();
        assertThat(yaml).contains("sort: [bus_id, time]");
        loadCleanly(yaml.replace("# day:", "day:").replace("# partition:", "partition:"), file);
        assertThat(lake.files("pings"))
                .map(path -> path.getParent().getFileName().toString())
                .containsExactly("day=2024-06-15", "day=2024-06-16");
    }

    @Test
    void aLargeArchiveIsNotReadToItsEnd() {
        Path archive = deliver(
                "all.tar.zst",
                Dump.of("pings.csv", "bus,km\n" + "7,1.5\n".repeat(12_000_000)).with("stops.csv", "name\nQuay\n"));
        GuessedRecipe recipe = guess(archive);
        assertThat(recipe.yaml()).contains("km: float64").doesNotContain("Quay");
        assertThat(recipe.doubts()).singleElement().asString().contains("Only the start of \"all.tar.zst\"");
    }

    @Test
    void inputsWithoutRecordsAreRefusedWithTheReason() {
        Path page = Dump.write(in.resolve("trips.csv"), "<html><body>Not found, sorry</body></html>");
        assertThatThrownBy(() -> guess(page)).isInstanceOf(UsageException.class).hasMessageContaining("HTML");
    }
}
