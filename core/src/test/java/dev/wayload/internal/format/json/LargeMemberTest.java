package dev.wayload.internal.format.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.InputReport;
import dev.wayload.LoadSummary;
import dev.wayload.internal.batch.Internals;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/// A member that is read in pieces must give what it gives when it is decoded whole.
class LargeMemberTest {
    private static final long LEAST_MEMORY = 192L << 20;
    private static final String FLAT = "columns: {id: int32, note: string}";
    private static final String NESTED =
            "records: /data/stops, columns: {id: int32, note: string, time: {type: int32, from: /time}}";
    /// Nothing in a string may be taken for a place to cut.
    private static final String PADDING = "\"pad\":\"" + "},{ ],[ \\\" \\\\ \\n ü".repeat(40) + "\"";
    /// These make 8 MB, which is several pieces, and more than the least memory holds in one.
    private static final int RECORDS = 10_000;

    private static final int GOOD_RECORDS = RECORDS - RECORDS / 1000;

    enum Shape {
        LINES(FLAT, "", "\n", "\n", ""),
        LINES_OF_ARRAYS(FLAT, "[", "]\r\n[", "]", ""),
        JOINED_OBJECTS(FLAT, "", "", "", ""),
        PRETTY_OBJECTS(FLAT, "", "\n", "", "\n  "),
        ARRAY_ON_ONE_LINE(FLAT, "\uFEFF[", ",", "]", ""),
        ARRAY_OF_LINES(FLAT, "[\n", ",\n", "\n]\n", ""),
        PRETTY_ARRAY(FLAT, "\n[\n  ", ",\n  ", "\n]", "\n    "),
        NESTED_ON_ONE_LINE(NESTED, "{\"time\":5,\"other\":[1,2],\"data\":{\"stops\":[", ",", "]},\"ttl\":0}", ""),
        NESTED_PRETTY(
                NESTED, "{\n \"time\": 5,\n \"data\": [{\n  \"stops\": [\n   ", ",\n   ", "\n  ]\n }]\n}", "\n    "),
        NESTED_LINES(NESTED, "{\"data\":{\"stops\":[", "]},\"time\":5}\n{\"data\":{\"stops\":[", "]},\"time\":6}", "");

        private final String table;
        private final String start;
        private final String between;
        private final String end;
        private final String indent;

        Shape(String table, String start, String between, String end, String indent) {
            this.table = table;
            this.start = start;
            this.between = between;
            this.end = end;
            this.indent = indent;
        }

        /// Every thousandth record is `bad`.
        String text(String bad) {
            StringJoiner text = new StringJoiner(between, start, end);
            for (int id = 0; id < RECORDS; id++) {
                String fields = String.join(
                        "," + indent, "\"id\":" + id, "\"a\":[{},{\"b\":[]}]", PADDING, "\"note\":\"n" + id % 7 + "\"");
                text.add(id % 1000 == 500 ? bad : "{" + indent + fields + indent + "}");
            }
            return text.toString();
        }
    }

    @TempDir
    Path temp;

    @ParameterizedTest
    @EnumSource
    void givesTheSameRowsAndRejectLinesInEveryShape(Shape shape) {
        assertSameAsWhole(shape.table, shape.text("{\"id\":x}"), GOOD_RECORDS);
    }

    static Stream<Arguments> cutRecords() {
        return Stream.of(Shape.LINES, Shape.ARRAY_OF_LINES)
                .flatMap(shape -> Stream.of("{\"id\":1,\"note\":\"cu", "{\"id\":1,\"a\":[2")
                        .map(bad -> Arguments.of(shape, bad)));
    }

    @ParameterizedTest
    @MethodSource("cutRecords")
    void aCutRecordCostsOnlyItsLine(Shape shape, String bad) {
        assertSameAsWhole(shape.table, shape.text(bad), GOOD_RECORDS);
    }

    @Test
    void aCutArrayKeepsItsWholeRecords() {
        String text = Shape.PRETTY_ARRAY.text("{\"id\":-1}");

        assertSameAsWhole(FLAT, text.substring(0, text.length() - 100), RECORDS - 1);
    }

    @Test
    void aFieldAfterTheRecordsIsNeverLeftOutOfEarlierPieces() {
        String text = Shape.NESTED_ON_ONE_LINE
                .text("{\"id\":-1}")
                .replace("\"time\":5,", "")
                .replace("\"ttl\"", "\"time\"");
        Path file = Dump.write(temp.resolve("a.json"), text);
        TestLake lake = new TestLake(temp);

        InputReport tight = lake.load(Internals.recipeOf(NESTED), file)
                .memory(LEAST_MEMORY)
                .run()
                .inputs()
                .getFirst();
        lake.run(Internals.recipeOf(NESTED), file);

        assertThat(tight.outcome()).isEqualTo(InputReport.Outcome.FAILED);
        assertThat(tight.note()).contains("follows the array of records. Save the records as JSON Lines");
        assertThat(lake.lines("SELECT time, count(*) FROM t GROUP BY ALL")).containsExactly("0|" + RECORDS);
    }

    private void assertSameAsWhole(String table, String text, int rows) {
        Internals.Decoded whole = Internals.decode(table, text);
        Path archive = Dump.of("empty.json", "[\n]").with("a.json", text).writeArchive(temp.resolve("a.tar"));
        TestLake lake = new TestLake(temp);

        LoadSummary summary = lake.load(Internals.recipeOf(table), archive)
                .memory(LEAST_MEMORY)
                .run();

        assertThat(whole.rows().size()).isEqualTo(rows);
        assertThat(summary.inputs()).extracting(InputReport::note).containsExactly("");
        assertThat(summary.tables().get("t").rejected())
                .isEqualTo(whole.rejects().size());
        assertThat(lake.rows("SELECT * EXCLUDE (_input) FROM t"))
                .isEqualTo(whole.rows().stream()
                        .map(row -> row.stream()
                                .map(value -> Objects.toString(value, null))
                                .toList())
                        .toList());
        assertThat(lake.rows("SELECT line, reason, raw FROM rejects"))
                .isEqualTo(whole.rejects().stream()
                        .map(reject -> List.of(Long.toString(reject.line()), reject.reason(), reject.raw()))
                        .toList());
    }
}
