package dev.wayload.internal.format.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Reading;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// A record of the wrong shape is rejected with its line, and never shifted.
class CsvShapesTest extends CsvFixture {
    private static final String TEXTS = "columns: {a: string, b: string, c: string}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x,y       | It has 2 fields where 3 are expected
            x         | It has 1 field where 3 are expected
            x,y,z,w   | It has 4 fields where 3 are expected
            x,y,z,,w, | It has 5 fields where 3 are expected
            x,"y,z    | A quote is not closed
            x,"y"y,z  | A quote is not closed
            """)
    void rejectsOnlyTheWrongRecord(String wrong, String reason) {
        Reading reading = read(TEXTS, "title\r\na,b,c\r\n1,\"2\n2\",3\r\n\r\n" + wrong + "\r\n4,\"5\",6\r\n");

        assertThat(reading.rows()).containsExactly("1|2\n2|3", "4|5|6");
        assertThat(reading.rejects())
                .singleElement()
                .asString()
                .startsWith("6|" + reason)
                .endsWith("|" + wrong);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,2,   | x,,y,
            1,2,,, | x,,y,,,
            1,2,3, | x,z,
            1,2,,, | x,,,
            """)
    void seesAShiftThatEmptyTrailingFieldsHide(String usual, String shifted) {
        Reading reading = read(TEXTS, "a,b,c\n" + usual + "\n" + shifted + "\n" + usual + "\n");

        assertThat(reading.rows()).hasSize(2).allMatch(row -> row.startsWith("1|2|"));
        assertThat(reading.rejects()).singleElement().asString().startsWith("3|It has");
    }

    @Test
    void takesAnyNumberOfEmptyTrailingFieldsAfterAFullRecord() {
        read(TEXTS, "a,b,c\n1,2,3,\n1,2,3,\n1,2,3\n1,2,3,,\n1,2,3,\n")
                .assertRows("1|2|3", "1|2|3", "1|2|3", "1|2|3", "1|2|3");
    }

    @Test
    void namesTheValueThatDoesNotFit() {
        assertThat(read("id,stop,km\r1,a,2\rx,b,3\r").rejects())
                .containsExactly("3|Cannot read 'x' as int32 for id: it is not a number.|x,b,3");
    }

    @Test
    void rejectsARecordAboveTheHeaderUnlessItIsSkipped() {
        String text = "1,2,3\n4,5,6\na,b,c\n7,8,9\n";

        assertThat(read("csv: {skip: 1}, " + TEXTS, text).rejects())
                .singleElement()
                .asString()
                .startsWith("2|It stands above the header");
        read("csv: {skip: 2}, " + TEXTS, text).assertRows("7|8|9");
    }

    @Test
    void passesOverARepeatedHeaderThatEveryColumnWouldTake() {
        read(TEXTS, "a,b,c\n1,2,3\n\"A\",B,C\na,5,6\n").assertRows("1|2|3", "a|5|6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"c,b,a", ",a,b,c", "a,b,d", "d,a,b"})
    void failsAtAnotherHeader(String header) {
        String text = "a,b,c\n1,2,3\n" + header + "\n4,5,6\n";

        for (String columns : List.of(TEXTS, TEXTS.replace("string", "int32"))) {
            assertThat(read(columns, text).failure()).contains("a second, different header on line 3");
        }
    }
}
