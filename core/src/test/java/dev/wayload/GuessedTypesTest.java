package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.ParquetFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessedTypesTest extends GuessFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seats      | 4                         | NA                   | BIGINT    | 4
            speed      | 4                         | 12                   | DOUBLE    | 4.0
            share      | 5.0000000000000003E-2     | .5                   | DOUBLE    | 0.05
            share      | 0.12345678901234567890123 | .5                   | VARCHAR   | 0.12345678901234567890123
            lat        | 40.707748413085937        | .5                   | DOUBLE    | 40.70774841308594
            agent      | 007                       | 12                   | VARCHAR   | 007
            contact    | +4989123456               | +4989123457          | VARCHAR   | +4989123456
            ticket     | 12345678901234567890      | 12                   | VARCHAR   | 12345678901234567890
            gate       | 12E3                      | 14                   | VARCHAR   | 12E3
            vehicleId  | 12                        | 13                   | VARCHAR   | 12
            MMSI       | 211000001                 | 211000002            | VARCHAR   | 211000001
            paid       | TRUE                      | 0                    | BOOLEAN   | true
            side       | N                         | N                    | VARCHAR   | N
            date       | 20240615                  | 20240616             | DATE      | 2024-06-15
            stock      | 20240615                  | 20240616             | BIGINT    | 20240615
            start      | 01/02/2024                | 13/02/2024           | DATE      | 2024-02-01
            start      | 01/02/2024 1:30 PM        | 02/13/2024 9:00 AM   | TIMESTAMP | 2024-01-02 13:30:00
            start      | 2024-06-15 00:00:00       | 2024-06-16 00:00:00  | TIMESTAMP | 2024-06-15 00:00:00
            start      | 2024-06-15T08:00:00+02:00 | 2024-06-15T09:00:00Z | TIMESTAMP WITH TIME ZONE | 2024-06-15 06:00:00+00
            seen_at    | 1718438400000             | 1718438400500        | TIMESTAMP WITH TIME ZONE | 2024-06-15 08:00:00+00
            odometer   | 1718438400                | 1718438401           | BIGINT    | 1718438400
            msSinceGpsEpoch | 1273529463442        | 1273529464442        | BIGINT    | 1273529463442
            """)
    void aColumnGetsATypeThatKeepsItsValues(String name, String first, String second, String type, String loaded) {
        GuessedRecipe recipe = guessAndLoad("trips.csv", "place," + name + "\na," + first + "\nb," + second + "\n");
        assertThat(columns("trips")).containsExactly("place|VARCHAR", name + "|" + type);
        assertThat(rows("trips")).hasSize(2).startsWith("a|" + loaded);
        assertThat(recipe.doubts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01/02/2024           | 03/04/2024          | the day or the month
            15.06.24             | 16.06.24            | no century
            1.234                | 2.500               | decimals or thousands
            1,234                | 17                  | decimals or thousands
            2024-06-15T08:00:00Z | 2024-06-15T09:00:00 | without an offset
            """)
    void whatCouldMeanTwoThingsStaysTextAndIsPointedOut(String first, String second, String doubt) {
        GuessedRecipe recipe = guessAndLoad("trips.csv", "place;value\na;" + first + "\nb;" + second + "\n");
        assertThat(rows("trips")).containsExactly("a|" + first, "b|" + second);
        assertThat(recipe.doubts()).singleElement().asString().contains("trips.value", doubt);
        assertThat(recipe.yaml()).contains(doubt);
    }

    @Test
    void aWordAmongNumbersOrTimesIsPointedOut() {
        String text = "day,km\n2024-06-15,1.5\n2024-06-16,?\n2024-06-17,2\n2024-06-18,3\nTotal,6.5\n";
        assertThat(guessAndLoad("trips.csv", text).doubts())
                .satisfiesExactly(
                        day -> assertThat(day).contains("trips.day", "\"Total\""),
                        km -> assertThat(km).contains("trips.km", "\"?\""));
        assertThat(rows("trips")).contains("2024-06-16|?", "Total|6.5");
    }

    @Test
    void rowsBelowTheSampleMayBeLargerAndFiner() {
        Path file =
                Dump.write(in.resolve("trips.csv"), "riders,speed\n" + "1,30\n".repeat(500_000) + "9000000000,0.5\n");
        assertThat(guessAndLoad(file).yaml()).doesNotContain("9000000000");
        assertThat(lake.lines("SELECT max(riders), min(speed) FROM trips")).containsExactly("9000000000|0.5");
    }

    @Test
    void aDecimalMarkThatOnlyALateRowShowsHoldsForAll() {
        guessAndLoad("trips.csv", "place;km\n" + "a;1.234\n".repeat(300) + "b;2,5\n");
        assertThat(rows("trips")).startsWith("a|1234.0").endsWith("b|2.5");
    }

    @Test
    void parquetKeepsItsTypesAlsoInAnArchive() throws IOException {
        Path file = ParquetFiles.write(
                temp.resolve("trips.parquet"),
                "SELECT '007' AS agent, 12.50::DECIMAL(6,2) AS fare, {'lat': 48.5::DOUBLE} AS place,"
                        + " [1, 2] AS stops, TIMESTAMP '2024-06-15 08:00:00' AS start");
        guessAndLoad(deliver("all.zip", Dump.EMPTY.with("trips.parquet", Files.readAllBytes(file))));
        assertThat(columns("trips")).contains("fare|DECIMAL(18,2)", "place_lat|DOUBLE", "start|TIMESTAMP");
        assertThat(rows("trips")).containsExactly("007|12.50|48.5|[1,2]|2024-06-15 08:00:00");
        assertThat(guess(file).yaml()).contains("format: parquet", "place/lat");
    }
}
