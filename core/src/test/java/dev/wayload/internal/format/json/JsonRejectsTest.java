package dev.wayload.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wayload.internal.batch.Internals;
import dev.wayload.internal.batch.Internals.Decoded;
import dev.wayload.internal.batch.Internals.Reject;
import java.nio.charset.Charset;
import java.util.List;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonRejectsTest {
    private static final String FLAT = "columns: {id: int32}";
    private static final String NESTED = "records: /stops, columns: {id: int32, time: {type: int32, from: /time}}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                    | The file is empty.
            <html><body>502 [x] {y}</body></html> | This is HTML or XML, not JSON.
            {"error":{"id":429}}                  | It has none of the table's fields.
            {}                                    | It has none of the table's fields.
            Too Many Requests                     | expected an object or array, found 'T'
            null                                  | expected an object or array, found 'n'
            {"id":1                               | The JSON is cut off
            """)
    void anErrorBodyIsOneReject(String body, String reason) {
        Decoded decoded = Internals.decode(FLAT, body);

        assertThat(decoded.rows()).isEmpty();
        assertThat(decoded.rejects()).singleElement().satisfies(reject -> {
            assertThat(reject.line()).isOne();
            assertThat(reject.reason()).contains(reason);
            assertThat(reject.raw()).isEqualTo(body);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!DOCTYPE html>\n<style>\n{a:1}\n</style>",
                "Bad Gateway\nTry later",
                "{\n\"id\": 1,\n\"a\": [\n"
            })
    void anErrorBodyOfManyLinesIsOneReject(String body) {
        assertOutcome(Internals.decode(FLAT, body), List.of(), tuple(1L, body.strip()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", " [\r\n]\n", "\uFEFF[]", "[][]"})
    void anEmptyArrayIsNoRowAndNoError(String body) {
        assertOutcome(Internals.decode(FLAT, body), List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "UTF-32LE", "UTF-32BE"})
    void namesAWideEncoding(String charset) {
        Decoded decoded = Internals.decode(FLAT, "[{\"id\":1}]".getBytes(Charset.forName(charset)));

        assertThat(decoded.rejects())
                .extracting(Reject::reason)
                .containsExactly("This is UTF-16 or UTF-32. Save the file as UTF-8.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"id\":007}",
                "{\"id\":+1}",
                "{\"id\":1.}",
                "{\"id\":.5}",
                "{\"id\":1e}",
                "{\"id\":-}",
                "{\"id\":NaN}",
                "{\"id\":1,}",
                "{id:1}",
                "{'id':1}",
                "{\"id\" 1}",
                "{\"id\":1 \"a\":2}",
                "{\"id\":1,\"a\":tru}",
                "{\"id\":1,\"a\":nulls}",
                "{\"id\":1,\"a\":[1,]}",
                "{\"id\":1,\"a\":\"\\x\"}",
                "{\"id\":1,\"a\":\"\\u12\"}",
                "{\"id\":1,\"a\":\"\t\"}",
                "{\"id\":1/**/}",
                "{\"id\":\"x\"}",
                "{\"id\":1,\"id\":2}",
                "7",
                "\"text\"",
                "null"
            })
    void aBadRecordIsRejectedWithItsLineAndText(String bad) {
        for (String shape : List.of(
                "{\"id\":1}\r\n\n%s\r\n{\"id\":2}",
                "[\n  {\"id\":1},\n  %s,\n  {\"id\":2}\n]", "\n\n[{\"id\":1},%s,{\"id\":2}]")) {
            assertOutcome(Internals.decode(FLAT, shape.formatted(bad)), List.of(1L, 2L), tuple(3L, bad));
        }
    }

    @Test
    void eachOfSeveralBrokenLinesIsARejectOfItsOwn() {
        Decoded decoded = Internals.decode(FLAT, "oops\n{\"id\":1}\n{\"id\":\nagain\n{\"id\":\n{\"id\":2}\n{\"id");

        assertOutcome(
                decoded,
                List.of(1L, 2L),
                tuple(1L, "oops"),
                tuple(3L, "{\"id\":"),
                tuple(4L, "again"),
                tuple(5L, "{\"id\":"),
                tuple(7L, "{\"id"));
    }

    @Test
    void aRecordThatLostABraceIsNotLoadedInPart() {
        String bad = "{\"id\":1,\"a\":\"k\"},\"time\":5}";

        assertOutcome(Internals.decode(FLAT, "{\"id\":0}\n" + bad + "\n{\"id\":2}"), List.of(0L, 2L), tuple(2L, bad));
    }

    @Test
    void countsLinesAnewInEachFile() {
        Decoded decoded = Internals.decode(FLAT, "\n\n[1]", "[\n2,\n\n3]");

        assertOutcome(decoded, List.of(), tuple(3L, "1"), tuple(2L, "2"), tuple(4L, "3"));
    }

    @Test
    void nestingWithoutEndIsARejectAndNoStackOverflow() {
        String deep = "[".repeat(100_000);

        assertOutcome(Internals.decode(FLAT, deep.getBytes(UTF_8)), List.of(), tuple(1L, deep.substring(256)));
        String record = "{\"id\":1,\"a\":" + deep + "]".repeat(deep.length()) + "}";
        assertOutcome(Internals.decode(FLAT, "[" + record + ",{\"id\":2}]"), List.of(2L), tuple(1L, record));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"error\":\"busy\"}",
                "{\"stops\":[{\"id\":1},7],\"time\":\"soon\"}",
                "{\"stops\":[{\"id\":1},{\"id\":2}],\"ti",
                "{\"stops\":[{\"id\":1},{\"i"
            })
    void aDocumentIsRejectedWholeIfItsRecordsWouldLackItsFields(String document) {
        assertOutcome(Internals.decode(NESTED, document), List.of(), tuple(1L, document));
    }

    @Test
    void aCutLastLineOfAnArrayIsOneReject() {
        assertOutcome(Internals.decode(FLAT, "[\n{\"id\":1},\n{\"i"), List.of(1L), tuple(3L, "{\"i"));
    }

    @Test
    void aCutDocumentKeepsTheRecordsThatHaveAllTheirFields() {
        Decoded decoded = Internals.decode(NESTED, "{\"time\":5,\"stops\":[{\"id\":1},\n{\"i");

        assertThat(decoded.rows()).containsExactly(List.of(1L, 5L));
        assertOutcome(decoded, List.of(1L), tuple(2L, "{\"i"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"id\":2,\"a\":\"x}", "{\"id\":2", "{\"id:2}", "{\"id\":2,\"a\":[{\"id\":8},{\"id\":9}]"})
    void aLostQuoteOrBraceInACompactArrayCostsOneRecord(String broken) {
        Decoded decoded = Internals.decode(FLAT, "[{\"id\":1}," + broken + ",{\"id\":3},{\"id\":4}]");

        assertOutcome(decoded, List.of(1L, 3L, 4L), tuple(1L, broken));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ","})
    void aLineCutBetweenRecordsDoesNotSwallowTheNextLines(String tail) {
        String line = "{\"time\":5,\"stops\":[{\"id\":%d}";
        Decoded decoded = Internals.decode(
                NESTED, line.formatted(1) + tail + "\n" + line.formatted(2) + "]}\n" + line.formatted(3) + "]}\n");

        assertThat(decoded.rows()).containsExactly(List.of(1L, 5L), List.of(2L, 5L), List.of(3L, 5L));
        assertThat(decoded.rejects()).hasSize(1);
    }

    @Test
    void readsAPositionFarIntoAnArray() {
        Decoded decoded = Internals.decode(
                "columns: {id: {type: int32, from: a/9000}}", "{\"a\":[" + "0,".repeat(9000) + "7,0]}");

        assertOutcome(decoded, List.of(7L));
    }

    private static void assertOutcome(Decoded decoded, List<Long> ids, Tuple... linesAndTexts) {
        assertThat(decoded.rows().stream().map(List::getFirst).toList()).isEqualTo(ids);
        assertThat(decoded.rejects()).extracting(Reject::line, Reject::raw).containsExactly(linesAndTexts);
    }
}
