package dev.wayload.cli;

import static dev.wayload.cli.CommandFixture.wayload;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wayload.LoadListener;
import dev.wayload.TargetStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/// Registers and summaries, in the same words for every kind of target. The measure is one clean run into a lake.
@ParameterizedClass
@EnumSource(TargetKind.class)
class FleetContractTest {
    /// On 1 April 2020: a box of no area, one across the antimeridian, one of many digits, and a vehicle without a fix.
    private static final String ODD_PINGS = """
            parked,1585710000,0,105.5,21.5,0,Bus
            ferry,1585710000,9,179.5,-16.5,90,Boat
            ferry,1585710060,9,-179.5,-16.25,90,unclassified
            gulf,1585710000,9,0.00012345678901234567,1e-20,90,Boat
            blind,1585710000,0,0,0,0,unclassified
            """;

    @Parameter
    TargetKind kind;

    private FleetFiles fleet;
    private Inspector target;

    @BeforeEach
    void createTarget(@TempDir Path temp) {
        fleet = new FleetFiles(temp);
        target = kind.newTarget(temp);
    }

    @AfterEach
    void dropTarget() {
        if (target instanceof ServerInspector onServer) onServer.drop();
    }

    private void load(Path input) {
        FleetFiles.load(input, target.address()).run();
    }

    private void unload(Path input) {
        target.open().unload(List.of(input.toString()), new LoadListener() {});
    }

    @Test
    void daysInAnyOrderAndAReplacedFileGiveTheTablesOfACleanRun() throws IOException {
        load(fleet.writeDay(3, 4));
        Map<String, String> first = FleetFiles.numbers(target);
        fleet.writeDay(1, 12);
        fleet.writeDay(2, 8);
        fleet.write("odd.csv", ODD_PINGS);
        load(fleet.in());
        FleetFiles.assertHolds(target, fleet.inCleanLake());
        Map<String, String> all = FleetFiles.numbers(target);
        assertThat(all).hasSize(16).containsAllEntriesOf(first);

        fleet.write("odd.csv", "parked,1585910000,0,105.5,21.5,0,Coach\n");
        load(fleet.in());
        FleetFiles.assertHolds(target, fleet.inCleanLake());
        assertThat(all).containsAllEntriesOf(FleetFiles.numbers(target));

        TargetStatus status = target.open().status();
        assertThat(status.inputs()).hasSize(4);
        assertThat(status.tables())
                .filteredOn(table -> table.recipe().equals("hanel"))
                .map(TargetStatus.Table::name, TargetStatus.Table::rows)
                .containsExactlyInAnyOrderElementsOf(FleetFiles.TABLES.stream()
                        .map(table -> tuple(table, (long) target.rows(table).size()))
                        .toList());
    }

    @Test
    void unloadingUpdatesTheSummariesAndFreesNoNumber() throws IOException {
        Path day = fleet.writeDay(1, 5);
        Path odd = fleet.write("odd.csv", ODD_PINGS);
        load(fleet.in());
        Map<String, String> before = FleetFiles.numbers(target);

        unload(day);
        Files.delete(day);
        FleetFiles.assertHolds(target, fleet.inCleanLake());
        unload(odd);
        FleetFiles.assertHolds(target, List.of());

        load(fleet.write("new.csv", "new,1585710000,0,105,21,0,Bus\nferry,1585710000,0,105,21,0,Boat\n"));
        assertThat(FleetFiles.numbers(target)).isEqualTo(Map.of("new", "10", "ferry", before.get("ferry")));
    }

    /// Nine inputs make a server keep a total of the shares. The tenth adds to it, and an unload makes it useless.
    @Test
    void manyInputsOfOneDayAddUp() throws IOException {
        for (int part = 0; part < 10; part++) {
            fleet.write(part + ".csv", "car,158571000%1$d,0,10%1$d,2%1$d,0,Type %1$d\n".formatted(part));
            if (part >= 8) load(fleet.in());
        }
        FleetFiles.assertHolds(target, fleet.inCleanLake());

        unload(fleet.in().resolve("0.csv"));
        assertThat(target.lines("vehicle_days", "pings")).containsExactly("9");
        target.assertSound();
    }

    @Test
    void reloadingUnderAnotherZoneLeavesNoDayOfTheOldOne() {
        load(fleet.write("late.csv", "car,1585771200,0,105,21,0,Bus\n"));
        assertThat(target.lines("vehicle_days", "day")).containsExactly("2020-04-02");
        wayload("run", "hanel", fleet.in(), "--to", target.address(), "--set", "zone=UTC", "--reload")
                .expect(0);
        assertThat(target.lines("vehicle_days", "day", "pings")).containsExactly("2020-04-01|1");
        target.assertSound();
    }
}
