package dev.wayload.internal.format.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Reading;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// One table, as different programs and people save it.
class CsvLayoutsTest extends CsvFixture {
    private static final String[] ROWS = {"1|Süd|2.5", "2|Nord|1234.25"};
    private static final String PLAIN = "id,stop,km\n1,Süd,2.5\n2,Nord,1234.25\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                PLAIN,
                "id,stop,km\n1,Süd,2.5\n2,Nord,1234.25",
                "\uFEFFid,stop,km\r\n1,Süd,2.5\r\n2,Nord,1234.25\r\n\u001A",
                "id,stop,km\r1,Süd,2.5\r2,Nord,1234.25\r",
                "id,stop,km,note\r1,Süd,2.5,\"a\nb\nc\"\r2,Nord,1234.25,\"d\ne\nf\"\r",
                "id,stop,km\r\r\n1,Süd,2.5\r\r\n2,Nord,1234.25\r\r\n",
                "id,stop,km\n\r\n1,Süd,2.5,,\r\n2,Nord,1234.25,,\r\n",
                "id,stop,km,,\n1,Süd,2.5\n2,Nord,1234.25,,\n",
                "id;stop;km\r\n1;Süd;2,5\r\n2;Nord;1.234,25\r\n",
                "sep=;\nid;stop;km\n1;Süd;2,5\n2;Nord;1 234,25\n",
                "id,stop,km\n1,Süd,\"2,5\"\n2,Nord,\"1234,25\"\n",
                "id,stop,km\n1,Süd,2.5\n2,Nord,\"1,234.25\"\n",
                "id\tstop\tkm\n1\tSüd\t2.5\n2\tNord\t1234.25\n",
                "id|stop|km\n1|Süd|2.5\n2|Nord|1234.25\n",
                "id  stop  km\n 1  Süd   2.5\n 2  Nord  1234.25 \n",
                "id, stop, km\n1, \"Süd\", 2.5\n2, Nord , 1234.25\n",
                "\"id\",\"stop\",\"km\"\n\"1\",\"Süd\",\"2.5\"\n\"2\",\"Nord\",\"1234.25\"\n",
                ",KM, Stop ,I_D\n0,2.5,Süd,1.0\n1,1234.25,Nord,2.0\n",
                "# id,stop,km\n1,Süd,2.5\n2,Nord,1234.25\n",
                "Km by stop;;\nstop;all\n;;\nid;stop;km\n1;Süd;2,5\n;;\n\n2;Nord;1234,25\n;;\n",
                "# made by: a, b, c\n\nid,stop,km\n  \n1,Süd,2.5\n2,Nord,1234.25\n\n\n",
                "id,stop,km\n1,Süd,2.5\nid,stop,km\n\uFEFF\"ID\",\"Stop\",\"Km\"\n2,Nord,1234.25\n"
            })
    void givesTheSameRowsWithNoOption(String text) {
        read(text).assertRows(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkWinsOverTheRecipe(String encoding) {
        read(with("encoding: windows-1252"), ("\uFEFF" + PLAIN).getBytes(Charset.forName(encoding)))
                .assertRows(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16LE", "UTF-16BE", "UTF-32BE"})
    void readsAnotherEncodingOnlyWhenToldTo(String encoding) {
        byte[] bytes = PLAIN.getBytes(Charset.forName(encoding));

        read(with("encoding: " + encoding), bytes).assertRows(ROWS);
        Reading untold = read("columns: {stop: string}", bytes);
        assertThat(untold.rows()).isSubsetOf("Nord");
        assertThat(untold.rejects()).first().asString().contains("encoding");
    }

    @Test
    void namesTheEncodingAsTheCause() {
        byte[] bytes = "länge\n1\n".getBytes(Charset.forName("windows-1252"));

        read("columns: {länge: int32}", bytes).assertRefused("The header is not UTF-8");
        assertThat(read("csv: {encoding: US-ASCII}, columns: {länge: int32}", bytes)
                        .failure())
                .contains("bytes that its encoding does not allow");
    }

    @Test
    void matchesLettersHoweverTheyAreComposed() {
        read("columns: {id: int32, länge: int32}", "id,La\u0308nge\n1,2\n").assertRows("1|2");
    }

    @Test
    void keepsSpacesWhereOnlyAQuotedNameHasOneAfterTheSeparator() {
        read("stop,\"km, rounded\"\n Süd ,1\n").assertRows("NULL| Süd |NULL");
    }

    @Test
    void takesTheFirstSpellingWithAValueAndListsOtherFields() {
        Reading reading = read("columns: {km: {type: int32, from: [new, old]}}", "old,note,new\n1,a,2\n3,b,\n");

        reading.assertRows("2", "3");
        assertThat(reading.unnamedFields()).containsExactly("note");
    }

    @Test
    void tellsEmptyTextFromAMissingValueUnlessAllIsQuoted() {
        read("id,stop,km\n1,\"\",\"\"\n2,,NA\n3,NA,\n").assertRows("1||NULL", "2|NULL|NULL", "3|NA|NULL");
        read("\"id\",\"stop\",\"km\"\n\"1\",\"\",\"\"\n").assertRows("1|NULL|NULL");
    }

    @Test
    void readsTheWidestTable() {
        List<String> numbers =
                IntStream.range(0, 2000).mapToObj(Integer::toString).toList();
        String columns = "columns: {c" + String.join(": int16, c", numbers) + ": int16}";
        String text = "c" + String.join(",c", numbers) + "\n" + (String.join(",", numbers) + "\n").repeat(50);

        read(columns, text)
                .assertRows(Collections.nCopies(50, String.join("|", numbers)).toArray(String[]::new));
    }

    @Test
    void readsFilesWithoutAHeader() {
        read(with("header: false"), "1,Süd,2.5\n2,Nord,1234.25\n").assertRows(ROWS);
        read(with("header: false"), "1;Süd;2,5\n2;Nord;1234,25\n").assertRows(ROWS);
        read(with("header: false"), "").assertRows();
        read(with("header: false"), PLAIN).assertRows(ROWS);
        read(with("header: [km, other, stop, id], skip: 2"), "Track\n0 1 2 3\n2.5 x Süd 1\n1234.25 y Nord 2\n")
                .assertRows(ROWS);
    }

    @Test
    void asksForTheSeparatorWhereTwoFitAFileWithoutAHeader() {
        read(with("header: [stop, km]"), "Süd;2,5\nNord;3,5\n").assertRefused("separated by ',' or by ';'");
        read(with("header: [stop, km], separator: ';'"), "Süd;2,5\n").assertRows("NULL|Süd|2.5");
    }

    @Test
    void followsTheRecipesQuoteAndEscape() {
        read(with("escape: \\"), "id,stop\n1,\"a \\\"b\\\" \\\\\"\n").assertRows("1|a \"b\" \\|NULL");
        read(with("quote: none"), "id\tstop\n1\t\"a\" b\n").assertRows("1|\"a\" b|NULL");
        read(with("quote: \"'\", separator: ':'"), "id:stop\n1:'a:''b'\n").assertRows("1|a:'b|NULL");
    }

    @Test
    void takesAnUnknownSuffixForCsvIfTheTableHasCsvOptions() {
        Reading.of(Dump.write(folder.resolve("a.dat"), "top\n" + PLAIN), with("skip: 1"))
                .assertRows(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"id,stop,km", "id,stop,km\r\n\r\n"})
    void aFileWithoutRecordsGivesNothing(String text) {
        read(text).assertRows();
    }

    @Test
    void saysWhyNoRecordCanBeRead() {
        read("").assertRefused("It is empty");
        read("1,Süd,2.5\n").assertRefused("header: false");
        read("<html>\n<p>There is no stop here</p></html>").assertRefused("HTML");
        read("No such stop was found\n").assertRefused("names any of the table's fields");
        read("{\"error\": 404}").assertRefused("JSON");
        read("id,Stop,STOP\n1,a,b\n").assertRefused("could both be stop");
        read("columns: {id: int32, stop: {type: string, required: true}}", "id,stpo\n1,a\n")
                .assertRefused("no field for stop, which is required. Did you mean 'stpo'?");
    }
}
