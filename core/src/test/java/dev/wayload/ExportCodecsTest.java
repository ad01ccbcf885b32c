package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Trips;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCodecsTest extends LakeFixture {
    private static final String IDS = "SELECT id FROM trips ORDER BY id";

    private Path out;

    @BeforeEach
    void load() throws IOException {
        lake.run(Trips.RECIPE, deliver("a.json", 1, 2));
        out = Files.createDirectory(temp.resolve("out"));
    }

    @ParameterizedTest
    @CsvSource({"a.csv.bz2, bzip2", "a.csv.XZ, xz", "a.tsv.sz, snappy-framed", "a.csv.gzip, gz"})
    void theLastSuffixCompressesText(String name, String kind) throws IOException {
        lake.open().export(IDS, out.resolve(name));

        try (InputStream in = new ByteArrayInputStream(Files.readAllBytes(out.resolve(name)))) {
            assertThat(CompressorStreamFactory.detect(in)).isEqualTo(kind);
            assertThat(new CompressorStreamFactory().createCompressorInputStream(in))
                    .hasContent("id\n1\n2\n");
        }
        assertThat(out.toFile().list()).containsExactly(name);
    }

    @Test
    void aSplitExportNamesItsFilesAndZipEntriesByTheCodec() throws IOException {
        lake.open().split(IDS).per(List.of("id")).codec(FileCodec.ZIP).to(out.toString());

        assertThat(out.toFile().list()).containsExactlyInAnyOrder("1.csv.zip", "2.csv.zip");
        try (ZipFile zip = new ZipFile(out.resolve("2.csv.zip").toFile())) {
            assertThat(zip.getInputStream(zip.getEntry("2.csv"))).hasContent("id\n2\n");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a.snappy.parquet, , SNAPPY",
        "a.gz.parquet, GZIP, GZIP",
        "a.parquet, BROTLI, BROTLI",
        "a.parquet, NONE, UNCOMPRESSED",
        "a.2024.parquet, , ZSTD"
    })
    void parquetTakesItsCodecFromNameOrOption(String name, FileCodec codec, String stored) {
        export(name, codec);

        assertThat(lake.lines("SELECT compression FROM parquet_metadata('" + out.resolve(name) + "')"))
                .containsExactly(stored);
    }

    @ParameterizedTest
    @CsvSource({
        "a.csv.gz, XZ, 'says gzip, but --codec says xz'",
        "a.xz.parquet, , does not take xz",
        "a.orc, , wayload-orc",
        "a.feather, , wayload-arrow"
    })
    void aChoiceThatCannotBeMetWritesNothing(String name, FileCodec codec, String reason) {
        assertThatThrownBy(() -> export(name, codec))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(reason);
        assertThat(out).isEmptyDirectory();
    }

    private void export(String name, FileCodec codec) {
        if (codec == null) lake.open().export(IDS, out.resolve(name));
        else lake.open().export(IDS, out.resolve(name), CsvText.GUARDED, codec);
    }
}
