package dev.wayload.internal.input.gzip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.internal.batch.Draws;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.compress.compressors.gzip.ExtraField;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/// Reads what the JDK and commons-compress write.
class GzipStreamTest {
    @Property(seed = "1", tries = 100)
    void readsEveryMemberWhateverTheSizeOfReads(@ForAll Random random) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (int members = random.nextInt(1, 5); members > 0; members--) {
            byte[] content = content(random, Draws.pick(random, List.of(1, 100, 70_000, 600_000)));
            plain.write(content);
            packed.write(member(random, content));
        }
        packed.write(new byte[Draws.pick(random, List.of(0, 512))]);

        assertThat(Arrays.mismatch(inflate(random, packed.toByteArray()), plain.toByteArray()))
                .isEqualTo(-1);
    }

    @Property(seed = "2", tries = 30)
    void noCutOrChangedByteGivesOtherDataSilently(@ForAll Random random) throws IOException {
        byte[] content = content(random, 1000);
        byte[] member = member(random, content);
        byte[] more = content(random, 100);
        byte[] packed = joined(member, member(random, more));

        for (int at = 1; at < packed.length; at++) {
            byte[] cut = Arrays.copyOf(packed, at);
            if (at != member.length)
                assertThatThrownBy(() -> inflate(random, cut)).isInstanceOf(IOException.class);
            byte[] changed = packed.clone();
            changed[at] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(inflate(random, changed)).isEqualTo(joined(content, more));
            } catch (IOException _) {
                // Only a byte that means nothing, such as one of the file's name, may change unnoticed.
            }
        }
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    /// Even or skewed bytes, which give code words of every length, with repeats of every length and distance.
    private static byte[] content(Random random, int maxBytes) {
        byte[] content = new byte[random.nextInt(maxBytes)];
        int variety = Draws.pick(random, List.of(0, 1, 4, 256));
        int repeatsInHundred = Draws.pick(random, List.of(0, 2, 50));
        for (int at = 0; at < content.length; ) {
            if (at > 0 && random.nextInt(100) < repeatsInHundred) {
                int distance = 1 + random.nextInt(Math.min(at, 1 << random.nextInt(16)));
                int end = Math.min(content.length, at + 3 + random.nextInt(1 << random.nextInt(10)));
                for (; at < end; at++) content[at] = content[at - distance];
            } else {
                content[at++] = (byte) (variety == 0 ? 8 * random.nextExponential() : random.nextInt(variety));
            }
        }
        return content;
    }

    private static byte[] member(Random random, byte[] content) throws IOException {
        GzipParameters header = new GzipParameters();
        header.setCompressionLevel(random.nextInt(10));
        header.setDeflateStrategy(
                Draws.pick(random, List.of(Deflater.DEFAULT_STRATEGY, Deflater.FILTERED, Deflater.HUFFMAN_ONLY)));
        header.setHeaderCRC(random.nextBoolean());
        if (random.nextBoolean()) header.setFileName("trips.csv");
        if (random.nextBoolean()) header.setComment("June");
        if (random.nextBoolean()) header.setExtraField(new ExtraField().addSubField("BC", new byte[] {0, 1}));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = random.nextInt(3) == 0
                ? new GZIPOutputStream(packed, true)
                : new GzipCompressorOutputStream(packed, header)) {
            int flushAt = random.nextInt(content.length + 1);
            out.write(content, 0, flushAt);
            out.flush();
            out.write(content, flushAt, content.length - flushAt);
        }
        try (InputStream jdk = new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray()))) {
            assertThat(Arrays.mismatch(jdk.readAllBytes(), content)).isEqualTo(-1);
        }
        return packed.toByteArray();
    }

    private static byte[] inflate(Random random, byte[] packed) throws IOException {
        int sourceStep = Draws.pick(random, List.of(7, 4096, 1 << 20));
        InputStream source = new FilterInputStream(new ByteArrayInputStream(packed)) {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                return super.read(target, offset, Math.min(length, sourceStep));
            }
        };
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 + Draws.pick(random, List.of(5, 1000, 70_000))];
        try (InputStream in = new GzipStream(source)) {
            for (int count; (count = in.read(buffer, 1, buffer.length - 1)) >= 0; ) plain.write(buffer, 1, count);
        }
        return plain.toByteArray();
    }
}
