package dev.wayload.internal.format;

import static dev.wayload.internal.format.Cells.assertRefused;
import static dev.wayload.internal.format.Cells.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Internals;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Strings, JSON, booleans, and what stands for NULL.
class TextValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            string             | "007"                      | 007
            string             | 60.0                       | 60.0
            string             | 1E+2                       | 1E+2
            string             | true                       | true
            string             | "null"                     | null
            string             | ""                         | ``
            string             | " a "                      | ` a `
            string             | "\\u00FC\\/\\ud83d\\ude8b" | ü/🚋
            string, nulls: N/A | "n/a"                      | n/a
            int32, nulls: -999 | -9999                      | -9999
            json               | { "a b" : [ 1.0, "\\n" ] } | {"a b":[1.0,"\\n"]}
            json               | [ ]                        | []
            json               | "a"                        | "a"
            bool               | true                       | true
            bool               | "FALSE"                    | false
            bool               | 1                          | true
            bool               | 0.0                        | false
            bool               | "Y"                        | true
            bool               | "no"                       | false
            """)
    void keepsAValueAsItWasWritten(String type, String json, String held) {
        assertThat(read(type, json)).hasToString(held);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            string                                      | null
            json                                        | null
            bool                                        | null
            int32                                       | null
            int32                                       | ""
            date                                        | " "
            int32, nulls: -9999                         | -9999
            uint8, nulls: [511, N/A]                    | " N/A "
            float64, nulls: 0                           | 0
            bool, nulls: false                          | false
            string, nulls: ['', N/A]                    | ""
            string, nulls: N/A                          | "N\\/A"
            json, nulls: '[]'                           | [ ]
            timestamp, format: epoch_seconds, nulls: 0  | 0
            """)
    void readsWhatStandsForNullAsNullUnlessAValueIsRequired(String type, String json) {
        assertThat(read(type, json)).isNull();
        assertRefused(type + ", required: true", json, "It lacks v, which is required.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bool   | 2                | expected true, false
            bool   | "falsely"        | expected true, false
            string | {"a":1}          | Use the type json
            string | "\\ud83d"        | it is not UTF-8
            string | "\\ude8b\\ud83d" | it is not UTF-8
            """)
    void refusesWhatTheTypeCannotHold(String type, String json, String reason) {
        assertRefused(type, json, reason);
    }

    /// Latin-1, a lone continuation, a cut character, an overlong one, a surrogate, and one beyond Unicode.
    @ParameterizedTest
    @ValueSource(strings = {"fc", "80", "e282", "c0af", "eda080", "f4908080"})
    void rejectsBytesThatAreNotUtf8AndShowsThem(String hex) {
        byte[] bad = HexFormat.of().parseHex(hex);
        String record = "{\"v\":\"a long name " + new String(bad, ISO_8859_1) + "\"}";
        String raw = "{\"v\":\"a long name " + HexFormat.of().withPrefix("\\x").formatHex(bad) + "\"}";

        for (String type : List.of("string", "json")) {
            Internals.Decoded decoded = Internals.decode(
                    "columns: {v: " + type + "}", ("[" + record + ",{\"v\":1}," + record + "]").getBytes(ISO_8859_1));

            assertThat(decoded.rows()).containsExactly(List.of("1"));
            assertThat(decoded.rejects()).extracting(Internals.Reject::raw).containsExactly(raw, raw);
            assertThat(decoded.rejects().getFirst().reason()).contains("it is not UTF-8");
        }
    }
}
