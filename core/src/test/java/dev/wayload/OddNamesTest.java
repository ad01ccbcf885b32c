package dev.wayload;

import static dev.wayload.testing.Trips.DAILY_RECIPE;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class OddNamesTest extends LakeFixture {
    private static final String BY_CITY = RECIPE + "      city: string\n    partition: [city]\n";

    @Test
    void anyPartitionValueStaysInItsFolderAndReadsBackTheSame() {
        List<String> cities = Arrays.asList(
                "../x",
                "../../../x",
                "..",
                "a/b",
                "a\\b",
                "NULL",
                "null",
                "",
                " ",
                "007",
                "7",
                "%41",
                "A",
                "a+b",
                "a=b",
                "*",
                "it's",
                "München",
                "東京",
                "a\nb",
                "__HIVE_DEFAULT_PARTITION__",
                null);
        JsonMapper json = new JsonMapper();
        StringBuilder records = new StringBuilder();
        for (int id = 0; id < cities.size(); id++) {
            records.append("{\"id\": " + id + ", \"city\": " + json.writeValueAsString(cities.get(id)) + "}\n");
        }
        Dump.write(in.resolve("a.json"), records.toString());
        Dump.write(in.resolve("b.json"), records + " ");
        lake.run(BY_CITY, in);
        lake.unload(2); // so that the values also go through being written anew

        assertThat(lake.rows("SELECT city FROM trips ORDER BY id"))
                .map(List::getFirst)
                .isEqualTo(cities);
        assertThat(lake.lines("SELECT id FROM trips WHERE city = 'München'")).containsExactly("17");
        assertThat(lake.files("trips"))
                .hasSameSizeAs(cities)
                .allSatisfy(file ->
                        assertThat(file.getParent()).hasParentRaw(lake.folder().resolve("trips")));
        assertThat(temp.toFile().list()).containsExactlyInAnyOrder("in", "lake", "recipes");
        lake.assertSound();
    }

    @Test
    void aValueTooLongForAFolderIsRejected() {
        Dump.write(in.resolve("a.json"), withIds(1) + "{\"id\": 2, \"city\": \"" + "ü".repeat(200) + "\"}");
        assertThat(lake.run(BY_CITY, in).tables()).containsEntry("trips", new Counts(1, 0, 0, 1));
        assertIds(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "my lake",
                "it's \"mine\"",
                "l*",
                "l[a]ke",
                "lak?",
                "100%41",
                "a#b;c&d",
                "{a,b}",
                "Seeufer-ö",
                "env=test",
                "a\\b"
            })
    void aLakeMayHaveAnyName(String name) {
        lake.run(DAILY_RECIPE, deliver("20240101/north.json", 9)); // a neighbour, which a glob would match
        lake = new TestLake(temp, name);
        lake.run(DAILY_RECIPE, deliver("20240615/north.json", 1, "x"), deliver("20240616/north.json", 2, "x"));
        lake.unload(2);
        assertThat(lake.lines("SELECT day FROM trips")).containsExactly("2024-06-15");
        assertIds(1);
    }

    @Test
    void aLakeInsideTheInputFolderIsNoInput() {
        deliver("a.json", 1);
        lake = new TestLake(temp, "in/lake");
        lake.run(RECIPE, in);
        assertThat(lake.run(RECIPE, in).unmatchedFiles()).isZero();
    }
}
