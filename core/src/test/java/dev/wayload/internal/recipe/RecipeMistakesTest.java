package dev.wayload.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.RecipeException;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecipeMistakesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unit:               | units:                        |  2 | unit
            tables:             | table:                        |  3 | tables
            unit: [day]         | unit: [dya]                   |  5 | day
            files:              | file:                         |  5 | files
            format: json        | format: jsno                  |  6 | json
            columns:            | colums:                       |  8 | columns
            type: string        | typ: string                   | 10 | type
            from: [id, code]    | form: id                      | 10 | from
            from: [id, code]    | from: "{dey}"                 | 10 | day
            int32               | int23                         | 11 | int32
            int32               | STRNG                         | 11 | string
            int32               | {type: bool, required: ture}  | 11 | true
            type: timestamp     | type: timestmap               | 13 | timestamp
            epoch_seconds       | epoch_second                  | 14 | epoch_seconds
            zone: Europe/Berlin | precision: milis              | 15 | millis
            Europe/Berlin       | Europe/Berln                  | 15 | Europe/Berlin
            partition: [day]    | partition: [days]             | 16 | day
            - seen              | - sean                        | 19 | seen
            """)
    void namesTheLineAndTheNearestWord(String part, String wrong, int line, String nearest) throws IOException {
        assertMistake(part, wrong, line, "Did you mean '" + nearest + "'?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name: bikes         | description: none                   |  1 | 'name:' is missing
            name: bikes         | name: " "                           |  1 | needs a name
            status:             | Rejects:                            |  4 | is taken
            status:             | ../status:                          |  4 | cannot name a table
            "{day}/*.json"      | {day}/*.json                        |  5 | needs quotes
            "{day}/*.json"      | "{day/*.json"                       |  5 | braces must hold one name
            "{day}/*.json"      | "{day}*.json"                       |  5 | two wildcards in a row
            "{day}/*.json"      | "{day}/{day}.json"                  |  5 | {day} stands twice
            "{day}/*.json"      | "{day}/{staton}.json"               |  5 | No column takes {staton}
            day: date           | day: float64                        |  9 | cannot partition
            from: [id, code]    | from: ../../../id                   | 10 | leads above the top
            from: [id, code]    | from: /data/stations                | 10 | names the records themselves
            from: [id, code]    | from: [id, ../id]                   | 10 | fields of the same object
            bikes: int32        | station: int32                      | 11 | 'station' stands twice
            bikes: int32        | STATION: int32                      | 11 | is taken
            bikes: int32        | _input: int32                       | 11 | is taken
            int32               | wagonload                           | 11 | Choose from: bool, int8
            int32               | [int32]                             | 11 | Expected one value for bikes
            int32               | {from: n}                           | 11 | 'type:' is missing from bikes
            int32               | decimal                             | 11 | A decimal needs its digits
            int32               | decimal(19,2)                       | 11 | A decimal needs its digits
            int32               | decimal(2,3)                        | 11 | A decimal needs its digits
            int32               | {type: decimal(10,2)}               | 11 | in quotes
            int32               | {type: "decimal(10,2)", scale: 4}   | 11 | A decimal needs its digits
            int32               | {type: int32, round: true}          | 11 | 'round' has no meaning
            int32               | {type: string, zone: UTC}           | 11 | 'zone' has no meaning
            int32               | {type: date, wall_clock: true}      | 11 | 'wall_clock' has no meaning
            int32               | ${size}                             | 11 | There is no setting 'size'
            epoch_seconds       | yyyy-MM-ddTHH:mm                    | 14 | Cannot use 'yyyy-MM-ddTHH:mm' as a format
            Europe/Berlin       | Middle Earth                        | 15 | Write it like Europe/Berlin
            - seen              | - station                           | 19 | 'station' stands twice
            """)
    void namesTheLineAndWhatIsWrong(String part, String wrong, int line, String message) throws IOException {
        assertMistake(part, wrong, line, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            zones:            | Trips:                      |  8 | is taken
            source: zones.csv | sorce: zones.csv            |  4 | Did you mean 'source'?
            zones.csv         | s3://bucket/zones.csv       |  4 | a file or an http(s) address
            key: [zone]       | key: [zon]                  |  5 | Did you mean 'zone'?
            key: [zone]       | key: []                     |  5 | at least one column
            key: [zone]       | format: csv                 |  3 | 'key:' is missing
            {csv,txt}         | {csv,txt                    |  9 | a choice, as in {csv,parquet}
            separator: ";"    | seperator: ";"              | 10 | Did you mean 'separator'?
            ";"               | ";;"                        | 10 | one ASCII character
            ";"               | ,                           | 10 | one ASCII character
            ";"               | ";", quote: ";"             | 10 | must differ
            ";"               | ";", escape: ";"            | 10 | must differ
            ";"               | ";", decimal: "'"           | 10 | The decimal mark is
            ";"               | ";", encoding: ansi         | 10 | like windows-1252
            ";"               | ";", skip: -1               | 10 | a number of lines
            sort: [start]     | format: parquet             | 10 | 'csv' has no meaning
            sort: [start]     | records: /trips             | 10 | 'csv' has no meaning
            store: false      | store: never                | 13 | false, true
            store: false      | values: {a: 1}              | 13 | 'values' has no meaning
            cash: 2           | cash: CRD                   | 14 | 'CRD' stands for card already
            cash: 2           | Card: 2                     | 14 | 'Card' stands for card already
            values: {card: [1, crd], cash: 2} | nulls: x    | 14 | 'values:' is missing
            km: {type: float64, sql: miles * 1.6} | km: miles | 17 | needs its type
            km: {type         | start: {type                | 17 | is a column already
            sql: miles * 1.6  | sql: round(miles, 1)        | 17 | must be in quotes
            sql: miles * 1.6  | sql: mils * 1.6             | 17 | mils
            sql: miles * 1.6  | from: miles                 | 17 | There is no key 'from'
            filter:           | fliter:                     | 18 | Did you mean 'filter'?
            km > 0            | km + 1                      | 18 | true or false
            km > 0            | km > avg(km)                | 18 | aggregate
            - distinct:       | `  distinct:`               | 18 | Start each with a dash
            [start, km]       | [strat]                     | 19 | Did you mean 'start'?
            [start, km]       | []                          | 19 | or write all
            lookup: zones     | lookup: zone                | 20 | Did you mean 'zones'?
            on: {zone: start} | when: true                  | 20 | as in on: {zone: COLUMN}
            {zone: start}     | {start: zone}               | 21 | There is no key 'start'
            [borough]         | [boruogh]                   | 22 | Did you mean 'borough'?
            [borough]         | {payment: borough}          | 20 | take: {NEW_NAME: borough}
            sort: [start]     | sort: [miles]               | 23 | There is no column 'miles'
            """)
    void namesMistakesInCsvOptionsStepsAndLookups(String part, String wrong, int line, String message)
            throws IOException {
        assertThat(RecipeText.mistakeIn(folder, RecipeText.with(RecipeText.WITH_STEPS, part, wrong)))
                .hasMessageContaining("recipe.yaml, line " + line + ": ")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HH:mm",
                "yyyy-mm-dd",
                "YYYY-MM-dd",
                "yyyy-MM-DD",
                "yyyy-MM-dd hh:mm",
                "yyyy-MM-dd HH:MM",
                "yyyy-MM-dd HH:MM:ss",
                "yyyy-MM-dd HH:mm:SS"
            })
    void refusesAFormatThatWouldLosePartOfATime(String format) throws IOException {
        assertMistake("epoch_seconds", format, 14, "MM is the month, mm the minute");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# nothing", "words", "- a", "name: a", "{name: a, tables: {}}", "\0", "name: *a"})
    void reportsTextThatIsNoRecipeAtItsFirstLine(String yaml) throws IOException {
        assertThat(RecipeText.mistakeIn(folder, yaml).line()).isEqualTo(1);
    }

    private void assertMistake(String part, String wrong, int line, String message) throws IOException {
        RecipeException mistake = RecipeText.mistakeIn(folder, RecipeText.with(part, wrong));

        assertThat(mistake)
                .hasMessageContaining("recipe.yaml, line " + line + ": ")
                .hasMessageContaining(message);
        assertThat(mistake.line()).isEqualTo(line);
    }
}
