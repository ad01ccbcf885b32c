package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParquetOptionsTest extends LakeFixture {
    private static final String SPLIT = "portable: false, columns: {n: {encoding: split}}";

    private static String recipe(String options) {
        return "name: test\ntables:\n  t: {files: '*.csv', columns: {id: string, n: int32}, sort: [id, n],\n"
                + "    parquet: {" + options + "}}\n";
    }

    private void deliverTwo() {
        Dump.write(in.resolve("a.csv"), "id,n\na,1\na,2\n");
        Dump.write(in.resolve("b.csv"), "id,n\nb,3\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            encoding: split                  | add portable: false
            columns: {n: {codec: brotli}}    | add portable: false
            columns: {id: {encoding: delta}} | Choose from: auto, plain, dictionary, dictionary_bits.
            columns: {di: {level: 1}}        | There is no stored column 'di'
            codec: snappy, level: 3          | has no levels
            codec: gzip, level: 10           | from 1 to 9
            """)
    void namesAMistakeWithItsLine(String options, String words) {
        deliverTwo();
        assertThatThrownBy(() -> lake.run(recipe(options), in))
                .isInstanceOfSatisfying(
                        RecipeException.class,
                        mistake -> assertThat(mistake.line()).isEqualTo(4))
                .hasMessageContaining(words);
    }

    @Test
    void compactWritesTheNewestOptionsWithoutAReload() {
        lake.run(recipe(""), Dump.write(in.resolve("a.csv"), "id,n\na,1\n"));
        lake.run(recipe("codec: gzip"), Dump.write(in.resolve("b.csv"), "id,n\nb,3\n"));

        lake.open().compact();

        assertThat(lake.lines("SELECT DISTINCT compression FROM parquet_metadata('" + lake.folder() + "/t/*.parquet')"))
                .containsExactly("GZIP");
        lake.assertSound();
    }

    @Test
    void splitIntegersStopOnlyWhatNeedsThem() {
        deliverTwo();
        lake.run(recipe(SPLIT), in);

        assertThat(lake.lines("SELECT id, count(*) FROM t GROUP BY 1 ORDER BY 1"))
                .containsExactly("a|2", "b|1");
        for (String sql : List.of("SELECT sum(n) FROM t", "SELECT id FROM t WHERE n = 3", "SELECT count(n) FROM t"))
            assertThatThrownBy(() -> lake.lines(sql)).hasMessageContaining("Wayload cannot read t.n");
        assertThatThrownBy(lake.open()::compact).hasMessageContaining("Cannot compact t");
        lake.assertSound();
        lake.unload(in.resolve("a.csv"));
        lake.load(recipe(""), in.resolve("b.csv")).reload(true).run();
        assertThat(lake.lines("SELECT n FROM t")).containsExactly("3");
    }

    @Test
    void compactNeverHidesRowsThatCouldBeRead() {
        deliverTwo();
        lake.run(recipe(""), in.resolve("a.csv"));
        lake.run(recipe(""), in.resolve("b.csv"));
        lake.run(recipe(SPLIT), in);

        assertThatThrownBy(lake.open()::compact).hasMessageContaining("Cannot compact t");

        assertThat(lake.lines("SELECT sum(n) FROM t")).containsExactly("6");
    }

    @Test
    void compactLeavesSplitIntegersAsTheyAre() {
        deliverTwo();
        lake.run(recipe(SPLIT), in);
        lake.run(recipe(""), in);

        assertThatThrownBy(lake.open()::compact).hasMessageContaining("Wayload cannot read t.n");

        assertThat(lake.files("t")).hasSize(2);
        lake.assertSound();
    }
}
