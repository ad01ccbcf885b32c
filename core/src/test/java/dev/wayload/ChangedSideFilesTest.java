package dev.wayload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangedSideFilesTest extends ZoneFixture {
    private List<List<String>> changedFiles() {
        return Wayload.target(lake.folder().toString()).status().inputs().stream()
                .map(TargetStatus.LoadedInput::changedFiles)
                .toList();
    }

    @Test
    void statusNamesTheInputsThatUsedOlderZonesUntilTheyAreReloaded() {
        Path zones = Dump.write(temp.resolve("zones.csv"), WKT);
        List<String> changed = List.of(zones.toString());
        runWith(zones);
        assertThat(changedFiles()).containsExactly(List.of());

        Dump.write(zones, WKT.replace("frame", "flame"));
        assertThat(changedFiles()).containsExactly(changed);
        assertThat(runWith(zones).changedSinceLoad()).isEqualTo(changed);

        lake.run(RECIPE, Dump.write(in.resolve("points2.csv"), "id,x,y\n10,5,5\n"));
        assertThat(changedFiles()).containsExactly(changed, List.of());

        assertThat(lake.load(RECIPE, in).reload(true).run().changedSinceLoad()).isEmpty();
        assertThat(changedFiles()).containsExactly(List.of(), List.of());
        assertThat(lake.lines("SELECT DISTINCT area FROM points WHERE x = 5")).containsExactly("flame");
    }

    @Test
    void aFileThatIsTouchedMovedOrGoneHasNotChanged() throws IOException {
        runWith(Dump.write(temp.resolve("zones.csv"), WKT));
        Path moved = Dump.write(temp.resolve("moved.csv"), WKT);

        assertThat(runWith(moved).changedSinceLoad()).isEmpty();
        Files.delete(moved);
        assertThat(changedFiles()).containsExactly(List.of());
    }

    @Test
    void aShapefileChangesWithItsProperties() {
        Path shp = shapefile(UTF_8).writeLoose(temp).resolve("zones.shp");
        runWith(shp);

        shapefile(ISO_8859_1).writeLoose(temp);

        assertThat(changedFiles()).containsExactly(List.of(shp.toString()));
    }

    @Test
    void aLookupChangesToo() {
        Path boroughs = Dump.write(temp.resolve("boroughs.csv"), LookupFixture.ZONES);
        lake.load(LookupFixture.RECIPE, Dump.write(in.resolve("trips.csv"), "id,zone\n1,2\n"))
                .set("zones", boroughs.toString())
                .run();

        Dump.write(boroughs, LookupFixture.ZONES + "9,Newark\n");

        assertThat(changedFiles()).containsExactly(List.of(boroughs.toString()));
    }

    @Test
    void aRunThatLoadsNothingNamesTheSettingsThatItDidNotApply() {
        lake.run(RECIPE, points());

        assertThat(lake.load(RECIPE, points()).set("property", "name").run().changedSinceLoad())
                .isEmpty();
        assertThat(runWith(Dump.write(temp.resolve("zones.csv"), WKT)).changedSinceLoad())
                .containsExactly("the setting zones");
    }
}
