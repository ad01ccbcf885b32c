package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.ParquetFiles;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LookupTest extends LookupFixture {
    @ParameterizedTest
    @ValueSource(strings = {"zones.csv", "zones.json", "zones.parquet", "zones.zip"})
    void readsAnyFormatAndCountsMisses(String name) {
        Dump.of("zones.csv", ZONES).with("zones.json", ZONES_AS_JSON).writeLoose(temp);
        Dump.of("zones.csv", ZONES).writeArchive(temp.resolve("zones.zip"));
        ParquetFiles.write(temp.resolve("zones.parquet"), "FROM (VALUES (1, 'Queens'), (2, 'Bronx')) t(zone, borough)");

        LoadSummary summary = runWith(temp.resolve(name));

        assertBoroughs();
        assertThat(summary.lookups()).isEqualTo(Map.of("zones", new LoadSummary.Lookup(2, 0, 2)));
    }

    @Test
    void neverMultipliesRowsOrMatchesNull() {
        LoadSummary summary = runWith(Dump.write(temp.resolve("zones.csv"), ZONES + "2,Brooklyn\n,Nowhere\n2,Bronx\n"));

        assertBoroughs();
        assertThat(summary.lookups().get("zones")).isEqualTo(new LoadSummary.Lookup(2, 2, 2));
    }

    @Test
    void joinsOnSeveralKeysAndExpressionsFromAFileBesideTheRecipe() {
        Dump.write(temp.resolve("recipes/fares.csv"), "Zone;Kind;Fare\n2;odd;1,5\n2;even;2,5\n1;even;3,5\n");
        String recipe = """
                name: trips
                lookups:
                  fares: {source: fares.csv, key: [zone, kind], columns: {zone: int16, kind: string, fare: float64}}
                tables:
                  trips:
                    files: "*.csv"
                    columns: {id: int32, zone: int16}
                    steps:
                      - lookup: fares
                        on: {kind: "if(id % 2 = 1, 'odd', 'even')"}
                        take: {price: fare}
                """;

        lake.run(recipe, trips());

        assertThat(lake.lines("SELECT id, zone, price FROM trips ORDER BY id"))
                .containsExactly("1|2|1.5", "2|9|NULL", "3|NULL|NULL", "4|1|3.5", "5|2|1.5");
    }

    @Test
    void anEmptySourceSwitchesItOff() {
        assertThat(runWith("").lookups()).isEmpty();
        assertThat(lake.lines("SELECT column_name FROM (DESCRIBE trips)"))
                .contains("zone")
                .doesNotContain("borough");
    }

    @Test
    void laterRunsReadTheRememberedSourceAnew() {
        Path zones = Dump.write(temp.resolve("zones.csv"), ZONES);
        runWith(zones);
        Dump.write(zones, ZONES + "9,Newark\n");

        lake.run(RECIPE, Dump.write(in.resolve("trips2.csv"), "id,zone\n6,9\n"));

        assertThat(lake.lines("SELECT id, borough FROM trips WHERE zone = 9 ORDER BY id"))
                .containsExactly("2|NULL", "6|Newark");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zone,borough/1,Queens/x,Bronx | Line 3: Cannot read 'x' as int32
            zone,borough/1,Queens/2       | Line 3: It has 1 field
            number,borough/1,Queens       | no row with a value for zone
            """)
    void stopsTheRunIfRowsWouldPassForMisses(String lines, String reason) {
        Path zones = Dump.write(temp.resolve("zones.csv"), lines.replace('/', '\n'));

        assertThat(refusalOf(zones))
                .startsWith("Cannot read the lookup zones from " + zones)
                .contains(reason);
    }

    @Test
    void tellsAFolderFromAMissingFile() {
        assertThat(refusalOf(temp)).endsWith("It is a folder. Name a file in it.");
    }

    @Test
    void namesAMissingFile() {
        assertThat(refusalOf(temp.resolve("gone.csv"))).endsWith("gone.csv: There is no such file.");
    }
}
