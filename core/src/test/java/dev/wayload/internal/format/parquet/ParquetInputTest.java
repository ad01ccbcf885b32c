package dev.wayload.internal.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.LoadSummary;
import dev.wayload.testing.Dump;
import dev.wayload.testing.ParquetFiles;
import dev.wayload.testing.Reading;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetInputTest {
    private static final String IDS = "name: ids\ntables:\n  t: {files: '*.parquet', columns: {id: int16}}\n";

    @TempDir
    Path folder;

    /// Each line has a value as SQL, a column, and what that holds or, after `!`, why it refuses the value.
    private static final String VALUES = """
            true                                  | bool                        | true
            1::TINYINT                            | bool                        | true
            300                                   | int8                        | !out of range
            4000000000::UINTEGER                  | int64                       | 4000000000
            18446744073709551615::UBIGINT         | uint64                      | 18446744073709551615
            18446744073709551615::UBIGINT         | int64                       | !out of range
            '-9223372036854775808'::BIGINT        | int64                       | -9223372036854775808
            -1                                    | uint64                      | !out of range
            3.0::DOUBLE                           | int16                       | 3
            3.5::DOUBLE                           | int16                       | !more digits
            'NaN'::DOUBLE                         | int16                       | NULL
            'Infinity'::DOUBLE                    | float64                     | !not a number
            1e300                                 | float32                     | !out of range
            8.9::DOUBLE                           | 'decimal(9,2)'              | 8.90
            8.9::FLOAT                            | 'decimal(9,2)'              | 8.90
            2.675::DOUBLE                         | 'decimal(9,2)'              | !round: true
            2.675::DOUBLE                         | 'decimal(9,2)', round: true | 2.68
            -1.25::DECIMAL(4,2)                   | float64                     | -1.25
            1.5::DECIMAL(38,20)                   | 'decimal(9,2)'              | 1.50
            0.0::DOUBLE                           | float64, nulls: 0           | NULL
            367000140::DOUBLE                     | string                      | 367000140
            '007'                                 | string                      | 007
            '007'                                 | int32                       | 7
            encode('Süd')                         | string                      | Süd
            2.0::DOUBLE                           | string, values: {cash: 2}   | cash
            [1, 2]                                | json                        | [1,2]
            {'a': 'b'}                            | json                        | {"a":"b"}
            '{"a": 1}'                            | json                        | {"a":1}
            DATE '2024-06-15'                     | date, format: dd/MM/yyyy    | 2024-06-15
            TIMESTAMP '2024-06-15 08:30:00'       | date                        | !time of day
            TIMESTAMP '2024-06-15 08:30:00'       | timestamp                   | !no offset
            TIMESTAMP '2024-06-15 08:30:00'       | timestamp, zone: Asia/Tokyo | 2024-06-14 23:30:00+00
            TIMESTAMP_MS '1969-06-15 08:30:00.25' | timestamp, wall_clock: true | 1969-06-15 08:30:00.25
            TIMESTAMP_NS '2024-06-15 08:30:00.123456789' | timestamp, wall_clock: true | !more digits
            TIMESTAMPTZ '2024-06-15 23:30:00+00'  | timestamp                   | 2024-06-15 23:30:00+00
            TIMESTAMPTZ '2024-06-15 23:30:00+00'  | date, zone: Asia/Tokyo      | 2024-06-16
            'infinity'::TIMESTAMP                 | timestamp, wall_clock: true | !Cannot read
            'infinity'::DATE                      | date                        | !Cannot read
            1718440200                            | timestamp, format: epoch_seconds | 2024-06-15 08:30:00+00
            """;

    static Stream<Arguments> values() {
        return VALUES.lines().map(line -> Arguments.of((Object[]) line.split(" +\\| ", -1)));
    }

    @ParameterizedTest
    @MethodSource("values")
    void readsValuesByTheRulesForText(String value, String column, String expected) {
        Reading reading = read("SELECT " + value + " AS v", "v: {type: " + column + "}");

        if (expected.startsWith("!")) reading.assertRefused(expected.substring(1));
        else reading.assertRows(expected);
    }

    @Test
    void matchesNamesSpellingsAndNestedFields() {
        Reading reading = read(
                "SELECT 1 AS \"Trip ID\", NULL::INT AS new, 2 AS old, {'lat': 3, 'lon': 4} AS source, {'a': 5} AS other",
                "trip_id: int32, km: {type: int32, from: [new, old]}, lat: {type: int32, from: source/lat}, gone: bool");

        reading.assertRows("1|2|3|NULL");
        assertThat(reading.unnamedFields()).containsExactly("other", "source/lon");
    }

    @Test
    void saysWhyNoRowCanBeRead() {
        read("SELECT 1 AS other", "id: int32").assertRefused("none of the table's fields");
        read("SELECT NULL::INT AS id", "id: {type: int32, required: true}").assertRefused("It lacks id");
        read("SELECT 1 AS id LIMIT 0", "id: int32").assertRows();
    }

    @Test
    void rejectsRowsOfAnySliceWithTheirNumberAndAsJson() {
        Path file = ParquetFiles.write(
                folder.resolve("a.parquet"),
                "SELECT if(range IN (0, 139999), 70000, range % 7) AS id, 'ü' || range AS note FROM range(140000)");
        TestLake lake = new TestLake(folder);

        lake.run(IDS, file);

        assertThat(lake.lines("SELECT count(*), sum(id) FROM t")).containsExactly("139998|419994");
        assertThat(lake.lines("SELECT line, raw FROM rejects ORDER BY line"))
                .containsExactly("1|{\"id\":70000,\"note\":\"ü0\"}", "140000|{\"id\":70000,\"note\":\"ü139999\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"in.zip", "in.tar.zst"})
    void readsParquetBesideOtherFormatsInAnArchive(String archive) throws IOException {
        byte[] parquet = Files.readAllBytes(ParquetFiles.write(folder.resolve("a.parquet"), "SELECT 2 AS id"));
        Dump dump = Dump.of("a.csv", "id\n1\n").with("b[1].parquet", parquet).with("c.json", "{\"id\": 3}");
        TestLake lake = new TestLake(folder);

        lake.run(IDS.replace("*.parquet", "*.{csv,parquet,json}"), dump.writeArchive(folder.resolve(archive)));

        assertThat(lake.lines("SELECT id FROM t ORDER BY id")).containsExactly("1", "2", "3");
        lake.assertSound();
    }

    @Test
    void aDamagedFileFailsAloneAndIsNamed() throws IOException {
        Path in = folder.resolve("in");
        byte[] sound = Files.readAllBytes(
                ParquetFiles.write(in.resolve("sound.parquet"), "SELECT range AS id FROM range(5000)"));
        byte[] overwritten = sound.clone();
        Arrays.fill(overwritten, 4, 200, (byte) -1);
        Dump.of("empty.parquet", "")
                .with("page.parquet", "<html>Access denied</html>")
                .with("cut.parquet", Arrays.copyOf(sound, sound.length - 9))
                .with("overwritten.parquet", overwritten)
                .writeLoose(in);
        TestLake lake = new TestLake(folder);

        LoadSummary summary = lake.run(IDS, in);

        assertThat(summary.inputs().subList(0, 4))
                .allSatisfy(input -> assertThat(input.note())
                        .contains(Path.of(input.input()).getFileName() + " is cut off, damaged or not Parquet")
                        .doesNotContain("staging"));
        assertThat(lake.lines("SELECT count(*) FROM t")).containsExactly("5000");
        lake.assertSound();
    }

    private Reading read(String query, String columns) {
        return Reading.of(ParquetFiles.write(folder.resolve("a.parquet"), query), "columns: {" + columns + "}");
    }
}
