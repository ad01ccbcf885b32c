package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyedTablesTest {
    private static final String RECIPE = """
            name: shop
            tables:
              items:
                files: "items*.csv"
                columns: {id: string, v: int32, city: string, amount: int32}
                key: id
                version: v
                partition: [city]
            """;
    private static final String ROWS = "SELECT id, v, city, amount FROM items ORDER BY id";

    @TempDir
    Path temp;

    private TestLake lake;

    @BeforeEach
    void createLake() {
        lake = new TestLake(temp);
    }

    private Path items(String name, String... rows) {
        return Dump.write(
                temp.resolve("in/items" + name + ".csv"), "id,v,city,amount\n" + String.join("\n", rows) + "\n");
    }

    private static List<String> seen(LoadSummary summary) {
        return summary.steps().stream()
                .map(step -> step.step() + ": " + step.rows())
                .toList();
    }

    @Test
    void aHigherVersionReplacesARowEvenInAnotherPartition() {
        lake.run(RECIPE, items("1", "a,1,São Paulo/+%,10", "b,5,,20", "c,,null,30", "d,1,x,40"));

        LoadSummary summary = lake.run(RECIPE, items("2", "a,2,x,11", "b,6,x,21", "c,-7,x,31", "d,0,x,41", "e,1,x,50"));

        assertThat(summary.tables().get("items")).isEqualTo(new Counts(4, 0, 1, 0));
        assertThat(summary.replacedRows()).containsEntry("items", 3L);
        assertThat(lake.lines(ROWS)).containsExactly("a|2|x|11", "b|6|x|21", "c|-7|x|31", "d|1|x|40", "e|1|x|50");
        assertThat(lake.files("items")).allMatch(file -> file.getParent().endsWith("city=x"));
        assertThat(lake.open().status().inputs().getFirst().counts().get("items"))
                .isEqualTo(new Counts(1, 0, 3, 0));
        lake.assertSound();
    }

    @Test
    void leavesTheFilesOfOtherPartitionsAlone() {
        lake.run(RECIPE, items("1", "a,1,x,10", "b,1,y,20"));
        Path other = lake.files("items").getLast();

        lake.run(RECIPE, items("2", "a,2,x,11"));

        assertThat(lake.files("items")).hasSize(2).contains(other);
    }

    @Test
    void aRowWithoutItsKeyIsRejected() {
        lake.run(RECIPE, items("1", "a,1,x,10", ",1,x,20", "b,1,x,30"));

        assertThat(lake.lines("SELECT line, reason FROM rejects"))
                .containsExactly("3|It has no id, which its key needs.");
    }

    @Test
    void knownRowsSeeOnlyTheStepsThatFeedTheKey() {
        String recipe = RECIPE.replace("key: id", """
                steps:
                      - derive:
                          twice: {type: int32, sql: amount * 2}
                          place: {type: string, sql: upper(city)}
                      - filter: twice < 100
                      - derive:
                          code: {type: string, sql: place || id}
                    key: code""");
        lake.run(recipe, items("1", "a,1,x,10", "b,1,x,20", "c,1,x,30"));

        LoadSummary summary = lake.run(recipe, items("2", "a,1,x,10", "b,2,X,21", "c,2,x,99", "a,0,X,1"));

        assertThat(seen(summary))
                .containsExactly("derive twice: 2", "derive place: 4", "filter twice < 100: 2", "derive code: 4");
        assertThat(summary.tables().get("items")).isEqualTo(new Counts(1, 1, 2, 0));
        assertThat(lake.lines("SELECT code, twice FROM items ORDER BY 1")).containsExactly("Xa|20", "Xb|42", "Xc|60");
    }

    @Test
    void aChangedFileMergesAndIsUnloadedWithItsEarlierDeliveries() {
        Path file = items("", "a,1,x,10", "b,1,x,20", "c,one,x,0");
        lake.run(RECIPE, file, items("2", "z,1,x,1"));

        LoadSummary summary = lake.run(RECIPE, items("", "b,2,y,21"));

        assertThat(summary.inputs().getFirst().note()).contains("merged");
        assertThat(lake.lines(ROWS)).containsExactly("a|1|x|10", "b|2|y|21", "z|1|x|1");
        assertThat(lake.lines("SELECT count(*) FROM rejects")).containsExactly("1");
        lake.assertSound();

        lake.unload(file);
        assertThat(lake.lines(ROWS)).containsExactly("z|1|x|1");
        lake.run(RECIPE, items("3", "b,1,x,20"));
        assertThat(lake.lines(ROWS)).containsExactly("b|1|x|20", "z|1|x|1");
        lake.assertSound();
    }

    @Test
    void aChangedFileStillReplacesItsRowsInATableWithoutAKey() {
        String recipe = RECIPE + """
                  log:
                    files: "items*.csv"
                    columns: {id: string, amount: int32}
                summaries:
                  totals: {of: log, by: [id], columns: {total: sum(amount)}}
                """;
        lake.run(recipe, items("", "a,1,x,10", "b,1,x,20"), items("2", "z,1,x,1"));
        lake.run(recipe, items("", "b,2,y,21"));

        lake.run(recipe, items("", "a,1,x,10", "b,1,x,20"));

        assertThat(lake.lines(ROWS)).containsExactly("a|1|x|10", "b|2|y|21", "z|1|x|1");
        assertThat(lake.lines("SELECT id, total FROM totals ORDER BY 1")).containsExactly("a|10", "b|20", "z|1");
        assertThat(lake.lines("SELECT count(*) FROM log")).containsExactly("3");
        lake.assertSound();
    }

    @Test
    void aRowThatGainsAColumnReplacesItsEarlierSelf() {
        String[] rows = IntStream.range(0, 50).mapToObj(id -> id + ",1,x," + id).toArray(String[]::new);
        lake.run(RECIPE.replace(", amount: int32", ""), items("1", rows));

        lake.run(RECIPE, items("2", String.join("\n", rows), "new,1,x,0"));

        assertThat(lake.lines("SELECT count(*), count(amount) FROM items")).containsExactly("51|51");
        lake.assertSound();
    }

    @Test
    void anotherKeyNeedsAReload() {
        Path file = items("1", "a,1,x,10", "b,2,x,20");
        lake.run(RECIPE, file);
        String byCity = RECIPE.replace("key: id", "key: city");

        assertThatThrownBy(() -> lake.run(byCity, file)).hasMessageContainingAll("another key", "--reload");
        lake.load(byCity, file).reload(true).run();
        lake.run(byCity, items("2", "c,1,x,30"));

        assertThat(lake.lines(ROWS)).containsExactly("b|2|x|20");
        lake.assertSound();
    }

    @Test
    void aReloadUnderAnotherRecipeAsksBeforeAChangedFileDeletesKeys() {
        lake.run(RECIPE, items("", "a,1,x,10", "b,1,x,20"));
        Path changed = items("", "b,2,x,21");
        String unpartitioned = RECIPE.replace("partition:", "sort:");

        LoadSummary summary = lake.load(unpartitioned, changed).reload(true).run();

        assertThat(summary.inputs().getFirst().note()).contains("would be lost", "--replace");
        assertThat(lake.lines(ROWS)).containsExactly("a|1|x|10", "b|1|x|20");
        lake.load(unpartitioned, changed)
                .reload(true)
                .inDoubt(Load.Doubt.REPLACE)
                .run();
        assertThat(lake.lines(ROWS)).containsExactly("b|2|x|21");
        lake.assertSound();
    }

    @Test
    void saysThatAnOverwrittenDeliveryCannotBeReloaded() {
        lake.run(RECIPE, items("", "a,1,x,10"));
        Path file = items("", "b,2,x,21", "c,1,x,30");
        lake.run(RECIPE, file);

        assertThatThrownBy(() -> lake.load(RECIPE.replace("partition:", "sort:"), file)
                        .reload(true)
                        .run())
                .hasMessageContainingAll("has been overwritten", "first unload");
    }

    @Test
    void anIndexFromAnotherTimeIsNotBelieved() throws IOException {
        lake.run(RECIPE, items("1", "a,1,x,10"));
        Path keys = lake.folder().resolve("_wayload/keys/items");
        Map<Path, byte[]> earlier = new HashMap<>();
        try (Stream<Path> files = Files.list(keys)) {
            for (Path file : files.toList()) earlier.put(file, Files.readAllBytes(file));
        }
        lake.run(RECIPE, items("2", "a,3,y,30"));
        earlier.forEach(Dump::write);

        lake.run(RECIPE, items("3", "a,2,z,20"));

        assertThat(lake.lines(ROWS)).containsExactly("a|3|y|30");
    }

    @Test
    void aDamagedIndexIsDiscardedBeforeItDoublesAKey() throws IOException {
        lake.run(
                RECIPE,
                items(
                        "1",
                        IntStream.range(0, 10_000).mapToObj(id -> id + ",1,x,1").toArray(String[]::new)));
        try (Stream<Path> files = Files.list(lake.folder().resolve("_wayload/keys/items"))) {
            Path run = files.filter(file -> file.toString().endsWith(".keys"))
                    .findFirst()
                    .orElseThrow();
            Files.write(run, new byte[(int) Files.size(run)]);
        }
        Path update = items("2", "7,2,y,2");

        assertThatThrownBy(() -> lake.run(RECIPE, update)).hasMessageContaining("index of keys is damaged");
        lake.run(RECIPE, update);

        assertThat(lake.lines("SELECT count(*), max(v) FROM items")).containsExactly("10000|2");
        lake.assertSound();
    }

    @Test
    void verifyListsTheKeysThatAreMissingOrOutdated() {
        String recipe = RECIPE + "    steps: [filter: amount > 0]\n";
        Path first = items("1", "a,1,x,10", "b,2,x,20", "c,1,x,30");
        lake.run(recipe, first);
        Path second = items("2", "d,4,x,40", "a,2,x,11", "b,1,x,19", "e,1,x,0");
        Path third = items("3", "a,3,y,12", "c,1,x,30", "d,3,x,39");
        List<KeyGap> gaps = new ArrayList<>();

        Verification result = lake.open().verify(List.of(first.getParent().toString()), gaps::add);

        assertThat(gaps)
                .containsExactly(
                        new KeyGap("items", List.of("a"), false, "1", "3", third.toString()),
                        new KeyGap("items", List.of("d"), true, null, "4", second.toString()));
        assertThat(result.problems()).singleElement().asString().contains("lacks 1", "outdated in 1");
        lake.run(recipe, first.getParent());
        assertThat(lake.open()
                        .verify(List.of(first.getParent().toString()), gaps::add)
                        .problems())
                .isEmpty();
    }

    @Test
    void verifyDoesNotPassInputsThatItCannotCompare() {
        lake.run(RECIPE, items("1", "a,1,x,10"));
        Path other = Dump.write(temp.resolve("other/notes.txt"), "text");

        assertThat(lake.open()
                        .verify(List.of(other.getParent().toString()), _ -> {})
                        .problems())
                .singleElement()
                .asString()
                .contains("No file");
        assertThat(lake.open()
                        .verify(List.of(items("2", "b,one,x,1").toString()), _ -> {})
                        .problems())
                .singleElement()
                .asString()
                .contains("cannot be compared");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version: v  | sort: [v]                         | which of a key's rows is the newest
            key: id     | key: idd                          | 'id'
            key: id     | sort: [v]                         | key
            version: v  | version: city                     | A version is a timestamp
            key: id     | key: [id, v]                      | would never replace a row
            id: string  | id: float64                       | cannot be part of a key
            id: string  | id: {type: string, store: false}  | must be stored
            partition: [city] | steps: [distinct: all]      | Remove the step distinct
            """)
    void explainsAKeyThatCannotWork(String good, String bad, String message) {
        assertThatThrownBy(() -> lake.run(RECIPE.replace(good, bad), items("1", "a,1,x,10")))
                .isInstanceOf(RecipeException.class)
                .hasMessageContaining(message);
        assertThat(lake.folder()).doesNotExist();
    }
}
