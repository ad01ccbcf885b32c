package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.Internals;
import dev.wayload.testing.Dump;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TarReaderTest {
    private static final int SIZE_AT = 124;
    private static final int CHECKSUM_AT = 148;
    private static final int TYPE_AT = 156;
    private static final int PREFIX_AT = 345;

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void agreesWithCommonsCompress(boolean pax) throws IOException {
        Random random = new Random(1);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes, UTF_8.name())) {
            tar.setLongFileMode(pax ? TarArchiveOutputStream.LONGFILE_POSIX : TarArchiveOutputStream.LONGFILE_GNU);
            tar.setBigNumberMode(pax ? TarArchiveOutputStream.BIGNUMBER_POSIX : TarArchiveOutputStream.BIGNUMBER_STAR);
            tar.setAddPaxHeadersForNonAsciiNames(pax);
            for (int length = 0; length < 600; length++) {
                String folder = Draws.pick(random, List.of("d", "Straße = 1\n")) + "x".repeat(length) + "/";
                if (random.nextInt(4) == 0) put(tar, new TarArchiveEntry(folder), "");
                TarArchiveEntry file = new TarArchiveEntry(folder + (random.nextInt(9) == 0 ? "a.txt" : "a.json"));
                file.setUserId(random.nextBoolean() ? 1L << 40 : 0);
                int size = Draws.pick(random, List.of(0, 1, 511, 512, 513, 1024, length % 50 == 0 ? 300_000 : 9));
                put(tar, file, (length + " ").repeat(size).substring(0, size));
            }
        }

        assertThat(read(bytes.toByteArray())).hasSizeGreaterThan(500).isEqualTo(oracle(bytes.toByteArray()));
    }

    @Test
    void readsANameWithAUstarPrefixAndASizeInBinary() throws IOException {
        byte[] tar = tar(Dump.of("a.json", "12345"));
        System.arraycopy("day/stop".getBytes(US_ASCII), 0, tar, PREFIX_AT, 8);
        System.arraycopy(new byte[] {(byte) 0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5}, 0, tar, SIZE_AT, 12);
        sign(tar, 0);

        assertThat(read(tar)).containsExactly(entry("day/stop/a.json", "12345")).isEqualTo(oracle(tar));
    }

    /// Files of 8 GiB and more have their size only there.
    @Test
    void takesASizeFromAPaxHeaderAndSkipsAGlobalOne() throws IOException {
        byte[] tar = tar(Dump.of("g", "13 comment=x\n")
                .with("x", "9 size=5\n")
                .with("a.json", "12345")
                .with("b.json", "6"));
        tar[TYPE_AT] = 'g';
        tar[1024 + TYPE_AT] = 'x';
        Arrays.fill(tar, 2048 + SIZE_AT, 2048 + SIZE_AT + 11, (byte) '0');
        for (int header = 0; header <= 2048; header += 1024) sign(tar, header);

        assertThat(read(tar))
                .containsExactly(entry("a.json", "12345"), entry("b.json", "6"))
                .isEqualTo(oracle(tar));
    }

    @Test
    void dropsALeadingDotAndWhatMacOsAdds() throws IOException {
        Dump dump = Dump.of("./d/a.json", "1")
                .with("./d/._a.json", "\0\5")
                .with("._b.json", "\0\5")
                .with("._c.zip", "\0\5")
                .with("./__MACOSX/d/a.json", "\0\5");

        assertThat(read(tar(dump))).containsExactly(entry("d/a.json", "1"));
    }

    @ParameterizedTest
    @ValueSource(bytes = {TarConstants.LF_LINK, TarConstants.LF_SYMLINK})
    void namesALinkAndDoesNotFollowIt(byte type) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
            TarArchiveEntry link = new TarArchiveEntry("link.json", type);
            link.setLinkName("./".repeat(60) + "a.json");
            put(tar, link, "");
            put(tar, new TarArchiveEntry("a.json"), "1");
        }

        assertThat(read(bytes.toByteArray()))
                .containsExactly(
                        entry(
                                "link.json",
                                "This is a link, not a file. Pack it with --dereference --hard-dereference."),
                        entry("a.json", "1"));
    }

    @Test
    void readsArchivesThatWereJoined() throws IOException {
        byte[] joined = Packing.join(tar(Dump.of("a.json", "1")), new byte[8192], tar(Dump.of("b.json", "2")));

        assertThat(read(joined)).containsExactly(entry("a.json", "1"), entry("b.json", "2"));
    }

    private byte[] tar(Dump dump) throws IOException {
        return Packing.pack(dump, "tar", temp);
    }

    private List<Map.Entry<String, String>> read(byte[] tar) throws IOException {
        return Internals.members(Dump.write(temp.resolve("in.tar"), tar));
    }

    private static List<Map.Entry<String, String>> oracle(byte[] tar) throws IOException {
        List<Map.Entry<String, String>> members = new ArrayList<>();
        try (TarArchiveInputStream in = new TarArchiveInputStream(new ByteArrayInputStream(tar), UTF_8.name())) {
            for (TarArchiveEntry file; (file = in.getNextEntry()) != null; ) {
                if (file.getName().endsWith(".json"))
                    members.add(entry(file.getName(), new String(in.readAllBytes(), UTF_8)));
            }
        }
        return members;
    }

    private static void put(TarArchiveOutputStream tar, TarArchiveEntry file, String content) throws IOException {
        file.setSize(content.length());
        file.setModTime(0);
        tar.putArchiveEntry(file);
        tar.write(content.getBytes(US_ASCII));
        tar.closeArchiveEntry();
    }

    /// Renews the checksum of an altered header.
    private static void sign(byte[] tar, int header) {
        Arrays.fill(tar, header + CHECKSUM_AT, header + TYPE_AT, (byte) ' ');
        long sum = TarUtils.computeCheckSum(Arrays.copyOfRange(tar, header, header + 512));
        TarUtils.formatCheckSumOctalBytes(sum, tar, header + CHECKSUM_AT, TYPE_AT - CHECKSUM_AT);
    }
}
