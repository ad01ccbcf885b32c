package dev.wayload.cli;

import static dev.wayload.InputReport.Outcome.ALREADY_LOADED;
import static dev.wayload.InputReport.Outcome.FAILED;
import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.REPLACED;
import static dev.wayload.InputReport.Outcome.UNCHANGED;
import static dev.wayload.cli.CommandFixture.wayload;
import static dev.wayload.testing.Trips.DAILY_RECIPE;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.wayload.Counts;
import dev.wayload.InputReport;
import dev.wayload.Load;
import dev.wayload.LoadSummary;
import dev.wayload.TargetStatus;
import dev.wayload.UsageException;
import dev.wayload.testing.Dump;
import dev.wayload.testing.EveryType;
import dev.wayload.testing.Program;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

/// The guarantees, in the same words for every kind of target. Rows are read back without Wayload.
@ParameterizedClass
@EnumSource(TargetKind.class)
class ContractTest {
    private static final String ZONED_RECIPE = """
            name: trips
            settings:
              zone: UTC
            tables:
              trips:
                files: "*.json"
                columns:
                  start: {type: timestamp, zone: "${zone}"}
            """;

    @Parameter
    TargetKind kind;

    private Path temp;
    private Path in;
    private Inspector target;

    @BeforeEach
    void createTarget(@TempDir Path folder) {
        temp = folder;
        in = temp.resolve("in");
        target = kind.newTarget(temp);
    }

    @AfterEach
    void dropTarget() {
        if (target instanceof ServerInspector onServer) onServer.drop();
    }

    @Test
    void everyTypeAndNullComesBackExactly() {
        Dump.write(in.resolve("a.json"), EveryTypeValues.RECORDS + EveryType.RECORD_OF_NOWHERE);
        assertOutcomes(load(EveryType.RECIPE), LOADED);
        List<Map<String, Object>> expected = new ArrayList<>(EveryTypeValues.expected());
        expected.add(Map.of("id", "5", "text", "nowhere"));
        assertThat(target.lines("rejects", "reason")).isEmpty();
        assertThat(target.rows("things")).map(EveryTypeValues::of).containsExactlyInAnyOrderElementsOf(expected);
        target.assertSound();
    }

    @ParameterizedTest
    @CsvSource({
        "micros, 1969-12-31T23:59:59.999999Z",
        "micros, 9999-12-31T23:59:59.999999Z",
        "seconds, 0001-01-01T00:00:00Z",
        "born, 0001-01-01",
        "born, 9999-12-31"
    })
    void aTimeBeyondATargetsRangeIsRejectedAndNeverChanged(String column, String time) {
        Dump.write(in.resolve("a.json"), "{\"" + column + "\": \"" + time + "\"}");
        Counts counts = load(EveryType.RECIPE).maxRejected(100).run().tables().get("things");
        assertThat(counts.read()).isEqualTo(1);
        assertThat(target.rows("rejects")).hasSize((int) counts.rejected());
        assertThat(target.rows("things"))
                .map(EveryTypeValues::of)
                .isEqualTo(Collections.nCopies((int) counts.loaded(), EveryTypeValues.of(Map.of(column, time))));
    }

    @Test
    void oddTextSurvivesAsValuePartitionAndInputName() {
        String recipe = RECIPE + "      line: string\n    partition: [line]\n";
        List<String> lines = List.of("U1", "u1", "a'b\"c\\d", "tab\tand\nbreak", "{x:String} %s ?", "Süd/Ost *");
        Path file = Dump.write(in.resolve("it's \"odd\" {x} ü.json"), jsonLines(lines));
        assertOutcomes(load(recipe), LOADED);
        assertThat(target.lines("trips", "line")).containsExactlyInAnyOrderElementsOf(lines);

        Dump.write(file, jsonLines(lines.subList(1, 3)));
        assertOutcomes(load(recipe), REPLACED);
        assertThat(target.lines("trips", "line")).containsExactlyInAnyOrderElementsOf(lines.subList(1, 3));
        assertThat(target.open().status().inputs())
                .map(TargetStatus.LoadedInput::name)
                .containsExactly(file.toString());
        target.assertSound();
    }

    private static String jsonLines(List<String> lines) {
        return JsonMapper.shared()
                .writeValueAsString(
                        lines.stream().map(line -> Map.of("line", line)).toList());
    }

    @Test
    void aSecondRunChangesNothingAndEqualRecordsAllLoad() {
        deliver("a.json", 1, 1, 2);
        deliver("b.json", 2);
        assertOutcomes(load(RECIPE), LOADED, LOADED);
        assertOutcomes(load(RECIPE), UNCHANGED, UNCHANGED);
        assertIds(1, 1, 2, 2);
    }

    @Test
    void aMovedRecompressedOrUnpackedInputAddsNothing() throws IOException {
        Dump day = Dump.of("20240615/north.json", withIds(1)).with("20240615/south.json", withIds(2));
        Path archive = day.writeArchive(in.resolve("day.tar.gz"));
        assertOutcomes(load(DAILY_RECIPE), LOADED);
        Files.move(archive, in.resolve("moved.tar.gz"));
        day.reversed().writeArchive(in.resolve("repacked.tar.zst"));
        day.writeLoose(in);
        assertOutcomes(load(DAILY_RECIPE), ALREADY_LOADED, ALREADY_LOADED, ALREADY_LOADED);
        assertOutcomes(load(DAILY_RECIPE), UNCHANGED, UNCHANGED, UNCHANGED);
        assertIds(1, 2);
    }

    @Test
    void aChangedInputReplacesItsRowsAndRejectsAndNoOthers() {
        deliver("a.json", 1, "old", 2, 3);
        deliver("b.json", 4, "other");
        assertOutcomes(load(RECIPE), LOADED, LOADED);
        deliver("a.json", 5, "new");
        assertOutcomes(load(RECIPE), REPLACED, UNCHANGED);
        assertIds(4, 5);
        assertThat(target.lines("rejects", "raw"))
                .containsExactlyInAnyOrder("{\"id\": \"new\"}", "{\"id\": \"other\"}");

        deliver("a.json", 1, "old", 2, 3);
        assertOutcomes(load(RECIPE), REPLACED, UNCHANGED);
        assertIds(1, 2, 3, 4);

        Dump.write(in.resolve("a.json"), "[]");
        assertOutcomes(load(RECIPE), REPLACED, UNCHANGED);
        assertIds(4);
        assertThat(target.lines("rejects", "raw")).containsExactly("{\"id\": \"other\"}");
    }

    @Test
    void aDeliveryThatLacksFilesIsInDoubt() {
        Dump part = Dump.of("20240615/north.json", withIds(1));
        part.with("20240615/south.json", withIds(2)).writeArchive(in.resolve("day.tar"));
        assertOutcomes(load(DAILY_RECIPE), LOADED);
        part.writeArchive(in.resolve("day.tar"));
        assertOutcomes(load(DAILY_RECIPE), FAILED);
        assertIds(1, 2);
        assertOutcomes(load(DAILY_RECIPE).inDoubt(Load.Doubt.REPLACE), REPLACED);
        assertIds(1);
    }

    @Test
    void manyTinyInputsMakeFewPiecesAndStayReplaceable() {
        int inputs = 300;
        for (int id = 1; id <= inputs; id++) deliver(id + ".json", id);
        assertThat(load(RECIPE).run().count(LOADED)).isEqualTo(inputs);
        assertThat(target.open().status().tables().getFirst().files()).isBetween(1, 3);
        deliver("1.json", inputs + 1);
        assertThat(load(RECIPE).run().count(UNCHANGED)).isEqualTo(inputs - 1);
        assertIds(IntStream.rangeClosed(2, inputs + 1).toArray());
    }

    @Test
    void aDamagedOrMostlyRejectedInputCommitsNothing() throws IOException {
        Path archive = Dump.of("a.json", withIds(1)).writeArchive(in.resolve("a.tar.gz"));
        assertOutcomes(load(RECIPE), LOADED);
        Dump.of("a.json", withIds(IntStream.range(10, 5000).boxed().toArray())).writeArchive(archive);
        byte[] whole = Files.readAllBytes(archive);
        Dump.write(archive, Arrays.copyOf(whole, whole.length * 3 / 4));
        deliver("b.json", 2, "x", "y");
        deliver("c.json", 3);
        assertOutcomes(load(RECIPE), FAILED, FAILED, LOADED);
        assertIds(1, 3);
        assertThat(target.rows("rejects")).isEmpty();
    }

    @Test
    void everyRecordIsAccountedFor() {
        Path file = deliver("a.json", 1, "x", -2, 3, 3, 1L << 31, 4);
        LoadSummary summary = load(RECIPE + "    steps:\n      - filter: id > 0\n      - distinct: [id]\n")
                .run();
        Map<String, Counts> counts = Map.of("trips", new Counts(3, 1, 1, 2));
        assertThat(summary.tables()).isEqualTo(counts);
        assertThat(target.open().status().inputs().getFirst().counts()).isEqualTo(counts);
        assertIds(1, 3, 4);
        assertThat(target.lines("rejects", "table_name", "input", "line", "raw"))
                .containsExactlyInAnyOrder(
                        "trips|" + file + "|2|{\"id\": \"x\"}", "trips|" + file + "|6|{\"id\": 2147483648}");
    }

    @Test
    void aNewColumnIsNullInEarlierRowsUntilTheyAreReloaded() {
        String withLine = RECIPE + "      line: string\n";
        Dump.write(in.resolve("a.json"), "{\"id\": 1, \"line\": \"U1\"}");
        assertOutcomes(load(RECIPE), LOADED);
        Dump.write(in.resolve("b.json"), "{\"id\": 2, \"line\": \"U2\"}");
        assertOutcomes(load(withLine), UNCHANGED, LOADED);
        assertThat(target.lines("trips", "id", "line")).containsExactlyInAnyOrder("1|NULL", "2|U2");

        assertOutcomes(load(withLine).reload(true), REPLACED, REPLACED);
        assertThat(target.lines("trips", "id", "line")).containsExactlyInAnyOrder("1|U1", "2|U2");
        target.assertSound();
    }

    @Test
    void anotherTypeChangesNothingUntilEveryInputIsReloaded() {
        String textIds = RECIPE.replace("int32", "string");
        Path named = deliver("a.json", 1, "x");
        deliver("b.json", 2);
        assertOutcomes(load(RECIPE), LOADED, LOADED);
        assertThatThrownBy(load(textIds)::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("trips.id", "--reload");
        assertThatThrownBy(load(textIds, named).reload(true)::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("b.json");
        deliver("c.json", 3);
        assertOutcomes(load(RECIPE), UNCHANGED, UNCHANGED, LOADED);
        assertIds(1, 2, 3);

        assertOutcomes(load(textIds).reload(true), REPLACED, REPLACED, REPLACED);
        assertThat(target.lines("trips", "id")).containsExactlyInAnyOrder("1", "x", "2", "3");
        assertThat(target.rows("rejects")).isEmpty();
        target.assertSound();
    }

    @Test
    void settingsAreRememberedAndChangingOneNeedsReload() {
        Dump.write(in.resolve("a.json"), "{\"start\": \"2024-06-15 12:00:00\"}");
        assertOutcomes(load(ZONED_RECIPE).set("zone", "Europe/Berlin"), LOADED);
        Dump.write(in.resolve("b.json"), "{\"start\": \"2024-01-15 12:00:00\"}");
        assertOutcomes(load(ZONED_RECIPE), UNCHANGED, LOADED);
        assertThat(startHours()).containsExactlyInAnyOrder("10", "11");

        assertThatThrownBy(load(ZONED_RECIPE).set("zone", "UTC")::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--reload");
        assertOutcomes(load(ZONED_RECIPE).set("zone", "UTC").reload(true), REPLACED, REPLACED);
        assertThat(startHours()).containsExactly("12", "12");
        target.assertSound();
    }

    private List<String> startHours() {
        return target.lines("trips", "start").stream()
                .map(time -> time.substring(11, 13))
                .toList();
    }

    @Test
    void recipesShareATargetButNoTable() {
        String other = RECIPE.replace("name: trips", "name: other");
        deliver("a.json", 1, "x");
        assertOutcomes(load(RECIPE), LOADED);
        assertThatThrownBy(load(other)::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("belongs to the recipe trips");
        assertOutcomes(load(other.replace("  trips:", "  trips_too:")), LOADED);
        assertThat(target.lines("trips_too", "id")).containsExactly("1");
        assertThat(target.lines("rejects", "table_name")).containsExactlyInAnyOrder("trips", "trips_too");
        assertIds(1);
    }

    @Test
    void runsAtOnceLoadEachInputOnce() throws Exception {
        for (int id = 1; id <= 3; id++) deliver(id + ".json", id);
        List<Callable<LoadSummary>> runs = Collections.nCopies(3, load(RECIPE)::run);
        long loaded = 0;
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (Future<LoadSummary> run : threads.invokeAll(runs))
                loaded += run.get().count(LOADED);
        }
        assertThat(loaded).isEqualTo(3);
        assertIds(1, 2, 3);
    }

    @Test
    void unloadTakesOutRowsAndRejectsUntilTheNextRun() {
        Path unloaded = deliver("a.json", 1, "x");
        deliver("b.json", 2);
        assertOutcomes(load(RECIPE), LOADED, LOADED);
        wayload("unload", target.address(), unloaded).expect(0);
        assertIds(2);
        assertThat(target.rows("rejects")).isEmpty();
        wayload("unload", target.address(), unloaded).expect(2);

        assertOutcomes(load(RECIPE), LOADED, UNCHANGED);
        assertIds(1, 2);
    }

    @Test
    void statusListsTablesAndInputsByTheNumbersInTheRows() {
        wayload("status", target.address()).expect(2);
        Path first = deliver("a.json", 1, "x", 2);
        Path second = deliver("b.json", 3);
        assertOutcomes(load(RECIPE), LOADED, LOADED);
        TargetStatus status = target.open().status();
        assertThat(status.tables())
                .extracting(TargetStatus.Table::name, TargetStatus.Table::recipe, TargetStatus.Table::rows)
                .containsExactly(tuple("trips", "trips", 3L), tuple("rejects", "", 1L));
        assertThat(status.tables()).allMatch(table -> table.bytes() > 0);
        assertThat(status.inputs())
                .extracting(TargetStatus.LoadedInput::id, TargetStatus.LoadedInput::name)
                .containsExactly(tuple(1, first.toString()), tuple(2, second.toString()));
        assertThat(target.lines("trips", "id", "_input")).containsExactlyInAnyOrder("1|1", "2|1", "3|2");
        assertThat(wayload("status", target.address()).expect(0).out()).contains("a.json", "b.json", "rejects");
    }

    @Test
    void verifyFindsDeletedRowsAndReloadBringsThemBack() {
        deliver("a.json", 1, 2);
        assertOutcomes(load(RECIPE), LOADED);
        wayload("verify", target.address()).expect(0);
        target.deleteRow("trips", 2);
        assertThat(target.open().verify().problems()).anyMatch(problem -> problem.contains("trips"));
        wayload("verify", target.address()).expect(1);

        assertOutcomes(load(RECIPE).reload(true), REPLACED);
        assertIds(1, 2);
    }

    @Test
    void theTargetAloneIsEnoughToResume() throws IOException {
        deliver("a.json", 1);
        deliver("b.json", 2);
        assertOutcomes(load(RECIPE), LOADED, LOADED);
        deliver("b.json", 3);

        Launcher.build(temp);
        Path elsewhere = Files.createDirectory(temp.resolve("elsewhere"));
        Path recipe = Dump.write(elsewhere.resolve("copy.yaml"), RECIPE);
        Program.Result run = Program.run(
                elsewhere, Launcher.withTemp(elsewhere), "run", recipe, "../in", "--to", target.address(), "--json");
        assertThat(CommandFixture.json(run.expect(0)).get("inputs").findValuesAsString("outcome"))
                .containsExactly("unchanged", "replaced");
        assertIds(1, 3);
    }

    private Path deliver(String name, Object... ids) {
        return Dump.write(in.resolve(name), withIds(ids));
    }

    private Load load(String recipe) {
        return load(recipe, in);
    }

    private Load load(String recipe, Path input) {
        return new TestLake(temp).load(recipe, input).to(target.address());
    }

    /// Runs the load. The outcomes come in the order of the inputs' paths.
    private static void assertOutcomes(Load load, InputReport.Outcome... expected) {
        List<InputReport> reports = load.run().inputs();
        assertThat(reports).map(InputReport::outcome).as("%s", reports).containsExactly(expected);
    }

    /// Asserts the ids of all trips, and that the target is sound.
    private void assertIds(int... expected) {
        assertThat(target.lines("trips", "id").stream()
                        .mapToInt(Integer::parseInt)
                        .sorted()
                        .toArray())
                .isEqualTo(expected);
        target.assertSound();
    }
}
