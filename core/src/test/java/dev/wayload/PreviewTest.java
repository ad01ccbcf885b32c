package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.ParquetFiles;
import dev.wayload.testing.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreviewTest extends LakeFixture {
    private static final String RECIPE = """
            name: trips
            tables:
              trips:
                files: "*.{csv,parquet}"
                columns: {id: int32}
                steps:
                  - derive: {half: {type: float64, sql: id / 2}}
                sort: [id]
            """;

    @Test
    void showsTheFirstRowsAndRejectsInInputOrderAndWritesNothing() throws IOException {
        Dump.of("a.csv", "id,note\n3,a\nx,b\n").with("b.csv", "id\n1\n2\n").writeLoose(in);
        Load load = lake.load(RECIPE, in);
        List<Path> before = allFiles();

        Preview preview = load.preview(2);

        assertThat(preview.tables().getFirst())
                .isEqualTo(new Preview.Table(
                        "trips",
                        List.of("id", "half"),
                        List.of("int32", "float64"),
                        List.of(List.of("3", "1.5"), List.of("1", "0.5"))));
        assertThat(Reading.of(preview).rejects())
                .singleElement()
                .asString()
                .startsWith("3|")
                .endsWith("|x,b");
        assertThat(preview.summary().tables()).containsEntry("trips", new Counts(3, 0, 0, 1));
        assertThat(preview.summary().unnamedFields()).containsEntry("trips", List.of("note"));
        assertThat(allFiles()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv", "a.parquet"})
    void readsOnlyTheTopOfLargeInputs(String name) {
        int records = 400_000;
        if (name.endsWith("csv")) Dump.write(in.resolve(name), "id\n" + "1000000\n".repeat(records));
        else ParquetFiles.write(in.resolve(name), "SELECT 1000000 AS id FROM range(" + records + ")");
        Dump.write(in.resolve("b.csv"), "id\n1\n");

        Preview preview = lake.load(RECIPE, in).memory(192L << 20).preview(1);

        Reading.of(preview).assertRows("1000000|500000");
        assertThat(preview.summary().inputs()).hasSize(1);
        assertThat(preview.summary().tables().get("trips").read()).isBetween(10_000L, records / 2L);
    }

    @Test
    void reportsADamagedInputAndShowsTheOthers() {
        Dump.of("a.parquet", "PAR1").with("b.csv", "id\n1\n").writeLoose(in);

        Preview preview = lake.load(RECIPE, in).preview(5);

        assertOutcomes(preview.summary(), InputReport.Outcome.FAILED, InputReport.Outcome.LOADED);
        assertThat(Reading.of(preview).rows()).containsExactly("1|0.5");
    }

    private List<Path> allFiles() throws IOException {
        try (Stream<Path> files = Files.walk(temp)) {
            return files.sorted().toList();
        }
    }
}
