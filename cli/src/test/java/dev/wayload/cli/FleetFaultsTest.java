package dev.wayload.cli;

import static dev.wayload.cli.CommandFixture.wayload;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.InputReport;
import dev.wayload.Load;
import dev.wayload.LoadListener;
import dev.wayload.WayloadException;
import dev.wayload.testing.Dump;
import dev.wayload.testing.Fault;
import dev.wayload.testing.FaultProxy;
import dev.wayload.testing.ServerKind;
import dev.wayload.testing.TestLake;
import dev.wayload.testing.Trips;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/// Registers and summaries after a command that is cut off from its server. To the server that is a kill: the command
/// can clear nothing away, and the next one takes its lock over.
@ParameterizedClass
@EnumSource(ServerKind.class)
class FleetFaultsTest {
    private static final int FAULTS = Math.ceilDiv(Integer.getInteger("wayload.faults", 4), 2);
    private static final long SEED = Long.getLong("wayload.seed", 1);

    @Parameter
    ServerKind kind;

    private FleetFiles fleet;
    private ServerInspector target;
    private FaultProxy proxy;

    @BeforeEach
    void createTarget(@TempDir Path temp) {
        fleet = new FleetFiles(temp);
        target = ServerInspector.ofNewTarget(kind);
        proxy = FaultProxy.before(target.server);
    }

    @AfterEach
    void dropTarget() {
        proxy.close();
        target.drop();
    }

    private Load load() {
        return FleetFiles.load(fleet.in(), proxy.address(target.name) + "?retries=0");
    }

    /// The server carries out the request of this number, and hears no later one.
    private void cutOffAt(int number) {
        proxy.inject((request, server) -> {
            if (request.number() > number) throw new IOException("The command is gone.");
            return (request.number() == number ? Fault.loseReply() : Fault.NONE).answer(request, server);
        });
    }

    /// Each round replaces the one file by one with a further vehicle.
    @Test
    void whereverARunEndsTheNextGivesTheTablesOfACleanRun() throws IOException {
        fleet.writeDay(2, 2);
        fleet.writeDay(1, 2);
        load().run();
        fleet.writeDay(1, 3);
        proxy.inject(Fault.NONE);
        load().run();
        int requests = proxy.requests();
        Random random = new Random(SEED + kind.name().hashCode());
        for (int round = 0; round < FAULTS; round++) {
            Map<String, String> numbers = FleetFiles.numbers(target);
            List<String> before = FleetFiles.rows(target);
            fleet.writeDay(1, 4 + round);
            List<String> after = fleet.inCleanLake();
            int last = 1 + (int) ((round + random.nextDouble()) * requests / FAULTS);
            cutOffAt(last);
            wayload("run", "hanel", fleet.in(), "--to", proxy.address(target.name) + "?retries=0");

            target.refresh();
            List<String> problems = target.open().verify().problems();
            assertThat(problems).as("after request %d", last).allMatch(problem -> problem.contains("cut short"));
            if (problems.isEmpty()) assertThat(FleetFiles.rows(target)).isIn(before, after);
            assertThat(target.open().status().unfinished()).allMatch(input -> input.endsWith(".csv"));

            FleetFiles.load(fleet.in(), target.address()).run();
            FleetFiles.assertHolds(target, after);
            assertThat(FleetFiles.numbers(target)).containsAllEntriesOf(numbers);
        }
    }

    @Test
    void staleSummariesAreNamedAndThenMendedByARunOfAnyRecipe() throws IOException {
        fleet.writeDay(1, 3);
        Load cutOff = load().listener(new LoadListener() {
            @Override
            public void inputDone(InputReport report) {
                cutOffAt(0);
            }
        });
        assertThatThrownBy(cutOff::run).isInstanceOf(WayloadException.class);
        assertThat(wayload("status", target.address()).expect(0).out())
                .containsSubsequence("not up to date", "vehicle_days, vehicles");
        assertThat(target.open().verify().problems())
                .hasSize(2)
                .allMatch(problem -> problem.contains("not up to date"));

        Path trips = Dump.write(fleet.temp().resolve("trips/a.json"), Trips.withIds(1));
        new TestLake(fleet.temp())
                .load(Trips.RECIPE, trips)
                .to(target.address())
                .run();
        FleetFiles.assertHolds(target, fleet.inCleanLake());
    }

    /// The command is cut off after its first rows, so their input never commits.
    @Test
    void aNumberIsKeptBeforeAnyRowWithItIsSent() {
        Path file = fleet.write("a.csv", "first,1585710000,0,105,21,0,Bus\n");
        proxy.inject(Fault.loseReply(() -> cutOffAt(0))
                .onceAt(request -> request.path().matches(".*(_bulk|INSERT.*_wayload_stage_).*")));
        assertThatThrownBy(load()::run).isInstanceOf(WayloadException.class);
        assertThat(target.open().status().inputs()).isEmpty();

        fleet.write("a.csv", "second,1585710000,0,105,21,0,Bus\nfirst,1585710000,0,105,21,0,Bus\n");
        FleetFiles.load(file, target.address()).run();
        assertThat(FleetFiles.numbers(target)).isEqualTo(Map.of("first", "1", "second", "2"));
    }

    @Test
    void verifyNoticesARowThatASummaryHasLost() {
        String recipe = Trips.RECIPE + "summaries:\n  ids: {of: trips, by: [id], columns: {trips: count(*)}}\n";
        Load load = new TestLake(fleet.temp())
                .load(recipe, Dump.write(fleet.in().resolve("a.json"), Trips.withIds(1, 2)))
                .to(target.address());
        assertThat(String.join("\n", load.definitions())).containsPattern("[-.`]ids");
        load.run();
        target.deleteRow("ids", 1);
        assertThat(target.open().verify().problems())
                .singleElement()
                .asString()
                .contains("ids has 1 rows instead of 2", "a.json");
        load.reload(true).run();
        assertThat(target.lines("ids", "id", "trips")).containsExactlyInAnyOrder("1|1", "2|1");
        target.assertSound();
    }
}
