package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import dev.wayload.internal.batch.Internals;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedInputsTest {
    private static final Map<String, String> FILES =
            Map.of("a/empty.json", "", "a/large.json", "0123456789".repeat(30_000), "München/c.json", "[]");
    private static final Dump DUMP = Dump.of(FILES).with("notes.txt", "other").with("__MACOSX/a/._large.json", "\0\5");

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tar",
                "zip",
                "tar.zst",
                "tar.gz",
                "tar.xz",
                "tar.bz2",
                "zip.gz",
                "tar.tar",
                "tar.zip",
                "zip.tar",
                "zip.zip",
                "tar.gz.tar.zst",
                "zip.tar.xz.zip"
            })
    void findsTheSameMembersInAnyPacking(String suffixes) throws IOException {
        assertHoldsFiles("day." + suffixes, Packing.pack(DUMP, suffixes, temp));
    }

    @ParameterizedTest
    @ValueSource(strings = {"day.tgz", "DAY.TAR.GZ", "day.tar", "day.zip", "day.gz", "download"})
    void goesByTheFirstBytesWhateverTheName(String name) throws IOException {
        assertHoldsFiles(name, Packing.pack(DUMP, "tar.zst", temp));
    }

    @ParameterizedTest
    @ValueSource(strings = {"zst", "gz", "xz", "bz2"})
    void readsEveryFrameOfACompressedFileInAnArchiveOrNot(String suffix) throws IOException {
        byte[] frames = Packing.compress(suffix, "[1,".getBytes(UTF_8), new byte[0], "2]".getBytes(UTF_8));
        String name = "a.json." + suffix;
        Path loose = Dump.write(temp.resolve(name), frames);
        Path archive = Dump.EMPTY.with(name, frames).with("b.json", "[3]").writeArchive(temp.resolve("day.tar"));

        assertThat(Internals.members(loose)).containsExactly(entry(loose.toString(), "[1,2]"));
        assertThat(Internals.members(archive)).containsExactly(entry(name, "[1,2]"), entry("b.json", "[3]"));
    }

    @Test
    void readsZstdWithASkippableFrameAndAWindowOver128Mib() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new ZstdOutputStream(bytes)) {
            out.write(Packing.pack(DUMP, "tar", temp));
        }
        byte[] frame = bytes.toByteArray();
        frame[5] = (byte) ((28 - 10) << 3); // the window descriptor, as `zstd --long=28` writes it

        assertHoldsFiles("day.tar.zst", Packing.join(HexFormat.of().parseHex("502a4d18020000000102"), frame));
    }

    @Test
    void anArchiveLendsItsNameToMembersThatLackTheirFolder() throws IOException {
        Path zip = Dump.of("./a.json", "{\"id\":2}").writeArchive(temp.resolve("20240616.zip"));
        Path tar = Dump.of("a.json", "{\"id\":1}").writeArchive(temp.resolve("20240615.tar.gz"));
        TestLake lake = new TestLake(temp);

        lake.run("{name: a, tables: {t: {files: '{day}/a.json', columns: {day: date, id: int8}}}}", tar, zip);

        assertThat(lake.lines("SELECT day, id FROM t ORDER BY id")).isEqualTo(List.of("2024-06-15|1", "2024-06-16|2"));
    }

    private void assertHoldsFiles(String name, byte[] archive) throws IOException {
        assertThat(Internals.members(Dump.write(temp.resolve(name), archive)))
                .containsExactlyInAnyOrderElementsOf(FILES.entrySet());
    }
}
