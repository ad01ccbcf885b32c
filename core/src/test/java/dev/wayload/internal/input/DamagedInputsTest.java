package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.InputReport;
import dev.wayload.InputReport.Outcome;
import dev.wayload.LoadSummary;
import dev.wayload.internal.batch.Internals;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Each test loads many damaged copies of one file in a single run, which allows any share of rejects so that only
/// the damage can fail them.
class DamagedInputsTest {
    private static final Dump DUMP = Dump.of("a.json", "{\"id\":1}\n".repeat(80))
            .with("b.json", "{\"id\":2}")
            .with("c.json", "{\"id\":3}");
    private static final int RECORDS = 82;

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tar.zst", "tar.gz", "tar.xz", "tar.bz2"})
    void anArchiveCutAnywhereCommitsNothing(String suffixes) throws IOException {
        byte[] whole = Packing.pack(DUMP, suffixes, temp);

        assertAllFail(suffixes, cuts(whole, IntStream.range(0, whole.length)));
    }

    @ParameterizedTest
    @ValueSource(ints = {512, 37})
    void aTarCutBeforeItsClosingMarkCommitsNothing(int step) throws IOException {
        byte[] whole = Packing.pack(DUMP, "tar", temp);

        assertAllFail("tar", cuts(whole, IntStream.iterate(0, length -> length <= 7 * 512, length -> length + step)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip.tar", "zip.gz", "tar.gz.tar", "tar.zst.zip"})
    void aCutArchiveInsideASoundOneCommitsNothing(String suffixes) throws IOException {
        byte[] inner = Packing.pack(DUMP, suffixes.substring(0, suffixes.lastIndexOf('.')), temp);
        List<byte[]> copies = new ArrayList<>();
        for (int length = 0; length < inner.length; length += 3) {
            copies.add(Packing.wrap(Arrays.copyOf(inner, length), suffixes, temp));
        }

        assertAllFail(suffixes, copies);
    }

    @Test
    void aCutCsvFileSaysSoInPlainWords() throws IOException {
        byte[] whole = Packing.compress("gz", "id\n1\n2\n".getBytes(UTF_8));

        LoadSummary summary = load("csv.gz", List.of(Arrays.copyOf(whole, whole.length - 9)));

        assertThat(summary.inputs().getFirst().note())
                .contains("it ends too early")
                .doesNotContain("Exception");
    }

    /// A cut just between the two cannot be seen.
    @ParameterizedTest
    @ValueSource(strings = {"zst", "gz", "xz", "bz2"})
    void aCutOrUnrecognisableSecondFrameCommitsNothing(String suffix) throws IOException {
        byte[] first = Packing.compress(suffix, "{\"id\":1}\n".getBytes(UTF_8));
        byte[] both = Packing.join(first, first);
        List<byte[]> copies = new ArrayList<>(cuts(both, IntStream.range(first.length + 1, both.length)));
        copies.add(flipped(both, first.length));

        assertAllFail("json." + suffix, copies);
    }

    /// Some bytes, such as a time in a header, do not matter. Copies that differ only there are the same input.
    @ParameterizedTest
    @ValueSource(strings = {"tar.zst", "tar.gz", "tar.xz", "tar.bz2"})
    void aFlippedByteFailsTheInputOrChangesNothing(String suffixes) throws IOException {
        byte[] whole = Packing.pack(DUMP, suffixes, temp);
        Dump.write(temp.resolve("in/whole." + suffixes), whole);

        LoadSummary summary = load(
                suffixes,
                IntStream.range(0, whole.length)
                        .mapToObj(at -> flipped(whole, at))
                        .toList());

        assertThat(summary.inputs())
                .extracting(InputReport::outcome)
                .containsOnlyOnce(Outcome.LOADED)
                .isSubsetOf(Outcome.LOADED, Outcome.ALREADY_LOADED, Outcome.FAILED);
        assertThat(summary.tables().get("t").read()).isEqualTo(RECORDS);
    }

    /// A zip has no checksum for names, so a member may be lost to the list of unmatched files, but never altered.
    @ParameterizedTest
    @ValueSource(strings = {"zip", "zip.gz"})
    void aFlippedByteInAZipAltersNoValue(String suffixes) throws IOException {
        byte[] zip = Packing.pack(DUMP, "zip", temp);
        List<byte[]> copies = new ArrayList<>();
        for (int at = 0; at < zip.length; at++) {
            copies.add(suffixes.equals("zip") ? flipped(zip, at) : Packing.wrap(flipped(zip, at), suffixes, temp));
        }

        LoadSummary summary = load(suffixes, copies);

        assertThat(summary.tables().get("t").rejected()).isZero();
        assertThat(new TestLake(temp).lines("SELECT DISTINCT id, count(*) FROM t GROUP BY id, _input ORDER BY id"))
                .containsExactly("1|80", "2|1", "3|1");
    }

    /// Only the headers of a plain tar have a checksum.
    @ParameterizedTest
    @ValueSource(ints = {0, 3 * 512})
    void aFlippedByteInATarHeaderCommitsNothing(int header) throws IOException {
        byte[] whole = Packing.pack(DUMP, "tar", temp);

        assertAllFail(
                "tar",
                IntStream.range(0, 128)
                        .mapToObj(word -> flipped(whole, header + 4 * word + 2))
                        .toList());
    }

    private void assertAllFail(String suffixes, List<byte[]> copies) {
        LoadSummary summary = load(suffixes, copies);

        assertThat(summary.inputs()).hasSameSizeAs(copies);
        assertThat(summary.inputs())
                .filteredOn(input ->
                        input.outcome() != Outcome.FAILED || !input.note().contains("cut off or damaged"))
                .isEmpty();
        assertThat(new TestLake(temp).open().status().inputs()).isEmpty();
        assertThat(new TestLake(temp).files("t")).isEmpty();
    }

    private LoadSummary load(String suffixes, List<byte[]> copies) {
        for (int copy = 0; copy < copies.size(); copy++)
            Dump.write(temp.resolve("in/" + copy + "." + suffixes), copies.get(copy));
        return new TestLake(temp)
                .load(Internals.recipeOf("columns: {id: int8}"), temp.resolve("in"))
                .maxRejected(100)
                .run();
    }

    private static List<byte[]> cuts(byte[] whole, IntStream lengths) {
        return lengths.mapToObj(length -> Arrays.copyOf(whole, length)).toList();
    }

    private static byte[] flipped(byte[] whole, int at) {
        byte[] copy = whole.clone();
        copy[at] = (byte) (copy[at] ^ 1 << (at % 7));
        return copy;
    }
}
