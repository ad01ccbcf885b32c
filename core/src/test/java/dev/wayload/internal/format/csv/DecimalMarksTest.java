package dev.wayload.internal.format.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalMarksTest extends CsvFixture {
    private static final String NUMBERS = "columns: {a: float64, b: 'decimal(12,3)'}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0,5;1.234           | 0.5     | 1234.000
            0.5;1,234           | 0.5     | 1234.000
            0,5;1,234           | 0.5     | 1.234
            0.5;1,25            | 0.5     | 1.250
            -1,5E+03;1.234.567  | -1500   | 1234567.000
            −0,5;−1.234         | -0.5    | -1234.000
            1'234.5;+,5         | 1234.5  | 0.500
            """)
    void goesByWhatTheFileShows(String record, String a, String b) {
        read(NUMBERS, "a;b\n" + record).assertRows(a + "|" + b);
    }

    @Test
    void asksWhereNothingTells() {
        read(NUMBERS, "a;b\n1;1.234\n").assertRefused("decimals or thousands");
        read(NUMBERS, "a,b\n1,\"1,234\"\n").assertRefused("decimals or thousands");
        read("csv: {decimal: ','}, " + NUMBERS, "a;b\n1;1.234\n").assertRows("1|1234.000");
        read("csv: {decimal: .}, " + NUMBERS, "a;b\n1;1.234\n").assertRows("1|1.234");
        read(NUMBERS, "a,b\n1,1.234\n").assertRows("1|1.234");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7   | 1,234 | decimals or thousands
            7   | 1,5   | decimals or thousands
            0,5 | 1.5   | mark is a comma
            0.5 | 1,5   | mark is a point
            """)
    void refusesALateNumberThatTheTopOfTheFileDoesNotExplain(String usual, String late, String reason) {
        Reading reading = read(NUMBERS, "a\tb\n" + ("1\t" + usual + "\n").repeat(1000) + "1\t" + late);

        assertThat(reading.rows()).hasSize(1000);
        assertThat(reading.rejects())
                .singleElement()
                .asString()
                .startsWith("1002|")
                .contains(reason);
    }

    @Test
    void eachFileOfAnArchiveHasItsOwnMark() {
        Dump files = Dump.of("de.csv", "a;b\n0,5;1.234\n").with("en.csv", "a;b\n0.5;1.234\n");

        Reading.of(files.writeArchive(folder.resolve("in.tar")), NUMBERS).assertRows("0.5|1234.000", "0.5|1.234");
    }

    @Test
    void knowsNullMarkersUnderEitherMark() {
        read("columns: {a: {type: float64, nulls: [-999.9, '-']}, b: int32}", "a;b\n0,5;1\n-999,9;2\n-;#NV\n")
                .assertRows("0.5|1", "NULL|2", "NULL|NULL");
    }
}
