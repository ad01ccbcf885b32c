package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.Counts;
import dev.wayload.KeyGap;
import dev.wayload.Load;
import dev.wayload.LoadListener;
import dev.wayload.LoadSummary;
import dev.wayload.testing.Dump;
import dev.wayload.testing.EveryType;
import dev.wayload.testing.TestLake;
import dev.wayload.testing.UpdateHistory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/// Tables with a key, in the same words for every kind of target.
@ParameterizedClass
@EnumSource(TargetKind.class)
class KeyedContractTest {
    private static final String RECIPE = """
            name: shop
            tables:
              items:
                files: "items*.csv"
                columns: {id: string, v: int32, city: string}
                key: id
                version: v
                partition: [city]
                elasticsearch: {index: "{city}", shards: 2, indexed: [city]}
            """;

    @Parameter
    TargetKind kind;

    @TempDir
    Path temp;

    private final List<Inspector> targets = new ArrayList<>();
    private Inspector target;

    @BeforeEach
    void takeNewTarget() {
        target = kind.newTarget(temp.resolve("target" + targets.size()));
        targets.add(target);
    }

    @AfterEach
    void dropTargets() {
        for (Inspector each : targets) if (each instanceof ServerInspector onServer) onServer.drop();
    }

    private Load load(String recipe, Path... inputs) {
        return new TestLake(temp).load(recipe, inputs).to(target.address());
    }

    private Path items(String name, String... rows) {
        return Dump.write(temp.resolve("in/items" + name + ".csv"), "id,v,city\n" + String.join("\n", rows) + "\n");
    }

    private void assertHolds(String... rows) {
        assertThat(target.lines("items", "id", "v", "city")).containsExactlyInAnyOrder(rows);
        target.assertSound();
    }

    private List<Counts> storedCounts(String table) {
        return target.open().status().inputs().stream()
                .map(input -> input.counts().get(table))
                .toList();
    }

    private enum Way {
        ONE_RUN,
        A_RUN_EACH,
        OVERWRITING_ONE_FILE
    }

    @Test
    void everyOrderOfAHistoryGivesTheTableOfALake() {
        UpdateHistory history = new UpdateHistory(1, 200);
        List<String> expected = Updates.inCleanLake(temp, history.deliveries(0, 1));

        for (Way way : Way.values()) {
            takeNewTarget();
            List<String> files =
                    history.deliveries(kind.name().hashCode() + way.name().hashCode(), way == Way.ONE_RUN ? 30 : 3);
            Path in = temp.resolve(way.name());
            for (int file = 0; file < files.size(); file++) {
                Dump.write(in.resolve((way == Way.OVERWRITING_ONE_FILE ? 0 : file) + ".csv"), files.get(file));
                if (way != Way.ONE_RUN || file == files.size() - 1)
                    load(Updates.RECIPE, in).run();
            }

            assertThat(Updates.rows(target)).as(way.name()).isEqualTo(expected);
            history.assertNewest(target.lines("items", "amount").stream()
                    .map(Integer::valueOf)
                    .toList());
            target.assertSound();
        }
    }

    @Test
    void aHigherVersionReplacesARowEvenInAnotherPartition() {
        load(RECIPE, items("1", "a,1,w", "b,5,x", "c,,y", "d,1,x")).run();

        LoadSummary summary = load(
                        RECIPE, items("2", "a,2,x", "b,6,x", "c,-7,x", "d,0,y", "e,1,x"), items("3", "e,2,y", "b,7,z"))
                .run();

        assertHolds("a|2|x", "b|7|z", "c|-7|x", "d|1|x", "e|2|y");
        assertThat(summary.tables().get("items")).isEqualTo(new Counts(6, 0, 1, 0));
        assertThat(summary.replacedRows()).containsEntry("items", 5L);
        assertThat(storedCounts("items"))
                .containsExactly(new Counts(1, 0, 3, 0), new Counts(2, 0, 3, 0), new Counts(2, 0, 0, 0));
    }

    @Test
    void aChangedFileMergesAndIsUnloadedWithItsEarlierDeliveries() {
        Path file = items("", "a,1,x", "b,1,x", "c,one,x");
        load(RECIPE, file, items("2", "z,1,x")).run();

        load(RECIPE, items("", "b,2,y")).run();

        assertHolds("a|1|x", "b|2|y", "z|1|x");
        assertThat(target.rows("rejects")).hasSize(1);

        target.open().unload(List.of(file.toString()), new LoadListener() {});
        assertHolds("z|1|x");
        assertThat(target.rows("rejects")).isEmpty();

        load(RECIPE, items("3", "b,1,x")).run();
        assertHolds("b|1|x", "z|1|x");
    }

    @Test
    void aChangedFileStillReplacesItsRowsInATableWithoutAKeyAndInItsSummary() {
        String recipe = RECIPE + """
                  log:
                    files: "items*.csv"
                    columns: {id: string, v: int32}
                summaries:
                  totals: {of: log, by: [id], columns: {total: sum(v)}}
                """;
        load(recipe, items("", "a,1,x", "b,1,x"), items("2", "z,1,x")).run();

        load(recipe, items("", "b,2,y")).run();
        assertThat(target.lines("totals", "id", "total")).containsExactlyInAnyOrder("b|2", "z|1");
        load(recipe, items("", "a,1,x", "b,1,x")).run();

        assertHolds("a|1|x", "b|2|y", "z|1|x");
        assertThat(target.lines("log", "id", "v")).containsExactlyInAnyOrder("a|1", "b|1", "z|1");
        assertThat(target.lines("totals", "id", "total")).containsExactlyInAnyOrder("a|1", "b|1", "z|1");
        assertThat(Counts.sum(storedCounts("log"))).isEqualTo(new Counts(3, 0, 3, 0));
    }

    @Test
    void aReloadKeepsTheNewestRowsAndTakesAnotherKey() {
        Path first = items("1", "a,1,x", "b,2,x");
        Path second = items("2", "a,3,y");
        load(RECIPE, first, second).run();

        load(RECIPE, first).reload(true).run();
        assertHolds("a|3|y", "b|2|x");

        String byCity = RECIPE.replace("key: id", "key: city");
        assertThatThrownBy(load(byCity, first)::run).hasMessageContaining("--reload");
        load(byCity, first, second).reload(true).run();
        load(byCity, items("3", "c,1,x", "d,4,y")).run();
        assertHolds("b|2|x", "d|4|y");
    }

    @Test
    void verifyListsTheKeysThatTheTableItselfLacks() {
        String byNumber = RECIPE.replace("id: string", "id: int32");
        Path first = items("1", "1,1,x", "2,2,y", "3,1,x");
        load(byNumber, first).run();
        Path second = items("2", "4,4,x", "1,2,x", "2,1,x", "3,1,x");
        List<KeyGap> gaps = new ArrayList<>();

        target.open().verify(List.of(second.getParent().toString()), gaps::add);

        assertThat(gaps)
                .containsExactlyInAnyOrder(
                        new KeyGap("items", List.of("1"), false, "1", "2", second.toString()),
                        new KeyGap("items", List.of("4"), true, null, "4", second.toString()));
    }

    /// A value that came back changed would make its row new, outdated, or newer than its update.
    @Test
    void everyTypeOfKeyAndVersionComesBackExactly() {
        String longText = "ü\\\\\\\"'".repeat(5000);
        List<String> records =
                EveryType.RECORDS.replace("Grüße", longText).lines().limit(2).toList();
        String key =
                "[day, city, flag, i8, i16, i32, i64, u8, u16, u32, u64, price, total, text, born, seconds, millis, micros, clock]";
        StringBuilder recipe = new StringBuilder(EveryType.RECIPE + "    key: " + key + "\n    version: id\n");
        List<String> tables = new ArrayList<>(List.of("things"));
        for (String type : List.of(
                "u64: uint64", "total: 'decimal(18,6)'", "price: 'decimal(9,2)'", "born: date", "micros: timestamp")) {
            String version = type.substring(0, type.indexOf(':'));
            tables.add("by_" + version);
            recipe.append("  by_%s: {files: '*.json', columns: {flag: bool, %s}, key: flag, version: %1$s}\n"
                    .formatted(version, type));
        }
        load(recipe.toString(), Dump.write(temp.resolve("1.json"), String.join("\n", records)))
                .run();

        String second = String.join("\n", records.reversed()).replace("\"id\": 2", "\"id\": 3");
        LoadSummary summary = load(recipe.toString(), Dump.write(temp.resolve("2.json"), second))
                .run();
        // A reload replaces each row that it finds again, version and digest alike.
        LoadSummary again = load(recipe.toString(), Dump.write(temp.resolve("3.json"), second + "\n" + second))
                .reload(true)
                .run();

        assertThat(target.lines("things", "id")).containsExactlyInAnyOrder("1", "3");
        for (String table : tables) {
            assertThat(summary.tables().get(table).loaded()).as(table).isEqualTo(table.equals("things") ? 1 : 0);
            assertThat(again.replacedRows()).containsEntry(table, 2L);
        }
        target.assertSound();
    }
}
