package dev.wayload.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.InputReport;
import dev.wayload.LoadSummary;
import dev.wayload.UsageException;
import dev.wayload.internal.batch.Internals;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobsTest {
    @TempDir
    Path temp;

    @BeforeEach
    void writeFiles() {
        for (String name : List.of("a.json", "b[1].json", "d1/c.json", "d1/deep/e.json", "d2/f.json", "d2/notes.txt")) {
            Dump.write(temp.resolve("in").resolve(name), "{\"name\":\"" + name + "\"}");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .               | a.json b[1].json d1/c.json d1/deep/e.json d2/f.json
            **/*.json       | a.json b[1].json d1/c.json d1/deep/e.json d2/f.json
            *.json          | a.json b[1].json
            b[1].json       | b[1].json
            */*.json        | d1/c.json d2/f.json
            d[1]            | d1/c.json d1/deep/e.json
            **/deep         | d1/deep/e.json
            d?/**/[ce].json | d1/c.json d1/deep/e.json
            {a,d2/f}.json   | a.json d2/f.json
            d1/../d2/*      | d2/f.json
            """)
    void loadsWhatAShellWouldList(String glob, String names) {
        assertThat(load(glob).inputs())
                .extracting(input ->
                        temp.resolve("in").relativize(Path.of(input.input())).toString())
                .containsExactly(names.split(" ", -1));
    }

    @Test
    void loadsAFileOnceHoweverOftenItIsNamedAndListsOthersAsUnmatched() {
        LoadSummary summary = load("d2", "d2/*", "d2/f.json");

        assertThat(summary.inputs()).extracting(InputReport::outcome).containsExactly(InputReport.Outcome.LOADED);
        assertThat(summary.unmatchedFiles()).isOne();
        assertThat(summary.unmatchedExamples())
                .containsExactly(temp.resolve("in/d2/notes.txt").toString());
    }

    @Test
    void aGlobThatListsNothingIsNoSuccess() {
        assertThat(load("*.zip").succeeded()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"missing.json, There is no file or folder", "d[1, as a glob"})
    void refusesAnArgumentThatNamesNothing(String argument, String message) {
        assertThatThrownBy(() -> load(argument))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    private LoadSummary load(String... globs) {
        Path[] inputs = Arrays.stream(globs).map(temp.resolve("in")::resolve).toArray(Path[]::new);
        return new TestLake(temp).run(Internals.recipeOf("columns: {name: string}"), inputs);
    }
}
