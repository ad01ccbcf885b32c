package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuessedCsvTest extends GuessFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "stop,day,km\n007,2024-06-15,1234.5\n8,2024-06-16,2\n",
                "\uFEFFsep=;\r\nstop;day;km\r\n007;15.06.2024;1.234,5\r\n8;16.06.2024;2\r\n",
                "Trips in June;;\n;;\nstop;day;km\n007;15.06.2024;1234,5\n;;\n8;16.06.2024;2\n",
                "Trips, by stop\nExported,2024-07-01,by Ann\n\nstop,day,km\n007,2024-06-15,1234.5\n8,2024-06-16,2",
                "# stops, days, distances\nstop,day,km\n007,2024-06-15,1234.5\nstop,day,km\n8,2024-06-16,2\n",
                "stop\tday\tkm\r007\t2024-06-15\t1234.5\r8\t2024-06-16\t2\r",
                "stop, day, km\n007, 2024-06-15, 1234.5,,\n8, 2024-06-16, 2,,\n",
                "\"stop\",\"day\",\"km\"\n\"007\",\"2024-06-15\",\"1,234.5\"\n\"8\",\"2024-06-16\",\"2\"\n"
            })
    void aTableGivesTheSameRowsHoweverItWasSaved(String text) {
        assertThat(guessAndLoad("trips.csv", text).doubts()).isEmpty();
        assertThat(columns("trips")).containsExactly("stop|VARCHAR", "day|DATE", "km|DOUBLE");
        assertThat(rows("trips")).containsExactly("007|2024-06-15|1234.5", "8|2024-06-16|2.0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "48.5 11.25 7\n48.75 11.5 8\n",
                "48,5;11,25;7\n48,75;11,5;8\n",
                "Track\nWGS 84\n48.5,11.25,7\n48.75,11.5,8\n"
            })
    void withoutAHeaderTheFirstRecordLoadsToo(String text) {
        assertThat(guessAndLoad("track.plt", text).doubts())
                .singleElement()
                .asString()
                .contains("by position");
        assertThat(rows("track")).containsExactly("48.5|11.25|7", "48.75|11.5|8");
    }

    @Test
    void fieldsWithoutANameOfTheirOwnAreKept() {
        guessAndLoad("trips.csv", ",km,km\n1,2.5,3.5\n");
        assertThat(columns("trips")).containsExactly("column_1|BIGINT", "km|DOUBLE", "km_3|DOUBLE");
        assertThat(rows("trips")).containsExactly("1|2.5|3.5");
    }

    @Test
    void backslashesMayEscapeQuotes() {
        guessAndLoad("trips.csv", "stop,note\n1,\"the \\\"Ark\\\", north\"\n2,plain\n");
        assertThat(rows("trips")).containsExactly("1|the \"Ark\", north", "2|plain");
    }

    @Test
    void linesOfAnotherShapeArePointedOut() {
        Path file = Dump.write(in.resolve("trips.csv"), "stop,km\n1,2\n3,x,4\n5,6\n");
        assertThat(guess(file).doubts()).singleElement().asString().contains("1 of the sampled lines");
        assertThat(guess(file).yaml()).contains("km: float64");
    }

    @Test
    void anotherEncodingMustBeNamed() {
        Charset windows = Charset.forName("windows-1252");
        Path file = Dump.write(in.resolve("fahrten.csv"), "Straße;Gebühr\r\nKöln;2,50\r\n".getBytes(windows));
        assertThatThrownBy(() -> guess(file)).isInstanceOf(UsageException.class).hasMessageContaining("--encoding");
        loadCleanly(Wayload.guessRecipe(List.of(file.toString()), windows).yaml(), file);
        assertThat(lake.lines("SELECT Straße, Gebühr FROM fahrten")).containsExactly("Köln|2.5");
    }

    @Test
    void namesStayText() {
        List<String> names = List.of(
                "a: b",
                "# c",
                "null",
                "${d}",
                "{e}",
                "f\"g\\",
                "h\nsort: [i]",
                "*",
                "j/k~",
                "l.m",
                "\u2028🚌",
                "_input",
                "N",
                "n");
        String header = String.join(
                ",",
                names.stream()
                        .map(name -> '"' + name.replace("\"", "\"\"") + '"')
                        .toList());
        guessAndLoad("trips #${x}\n*.csv", header + "\n" + "\"v\nname: w\",".repeat(names.size() - 1) + "1\n");
        String table = lake.lines("SELECT name FROM (SHOW TABLES) WHERE name <> 'rejects'")
                .getFirst();
        assertThat(columns(table))
                .containsAll(names.subList(0, 11).stream()
                        .map(name -> name + "|VARCHAR")
                        .toList())
                .endsWith("_input_2|VARCHAR", "N|VARCHAR", "n_2|BIGINT");
        assertThat(rows(table)).containsExactly("v\nname: w|".repeat(names.size() - 1) + "1");
    }
}
