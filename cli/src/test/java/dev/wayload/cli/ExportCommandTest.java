package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Program.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest extends CommandFixture {
    @BeforeEach
    void load() {
        run().expect(0);
    }

    @Test
    void rowsAndBytesAreReportedOnStandardError() {
        Path file = temp.resolve("ids.csv");
        Result result = export("SELECT id FROM trips ORDER BY id", file).expect(0);
        assertThat(file).hasContent("id\n1\n2\n3\n");
        assertThat(result.err()).isEqualTo("exported 3 rows to " + file + ": 9 B.\n");
        assertThat(result.out()).isEmpty();
    }

    @Test
    void anAlteredCellIsReportedWithTheOptionThatKeepsIt() {
        Path file = temp.resolve("a.csv");
        assertThat(export("SELECT '=1+1' AS a", file).expect(0).err()).contains("1 cell ", "--exact-text");
        assertThat(file).hasContent("a\n'=1+1\n");
        assertThat(export("SELECT '=1+1' AS a", file, "--exact-text").expect(0).err())
                .hasLineCount(1);
        assertThat(file).hasContent("a\n=1+1\n");
    }

    @ParameterizedTest
    @CsvSource({
        "FROM trips, a.xlsx, .parquet",
        "FROM trips, missing/a.csv, no folder",
        "FROM trips, lake/trips/a.parquet, belongs to the lake",
        "FROM trisp, a.csv, trips"
    })
    void wrongUsageIsExplainedAndWritesNothing(String sql, String name, String explanation) {
        assertThat(export(sql, temp.resolve(name)).expect(2).err())
                .startsWith("wayload: ")
                .contains(explanation);
        assertThat(temp.resolve(name)).doesNotExist();
    }

    private Result export(String sql, Path file, String... options) {
        return wayload("export", lake.folder(), sql, "--out", file, List.of(options));
    }
}
