package dev.wayload.internal.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.input.Checksum64;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/// The names of an input's members as a ledger stores them: each followed by a zero byte, in zstd frames.
final class MemberList {
    private static final int FRAME_BYTES = 1 << 18;

    private final ByteSink names = new ByteSink(256);
    private final ByteSink frames = new ByteSink(64);

    /// How an earlier list relates to a new one.
    record Overlap(long shared, long missing, String firstMissing) {}

    interface NameConsumer {
        void accept(long hash, ByteSink name);
    }

    void add(byte[] path, int from, int to) {
        names.write(path, from, to - from);
        names.write(0);
        if (names.size() >= FRAME_BYTES) endFrame();
    }

    private void endFrame() {
        frames.write(Zstd.compress(names.toArray(), 1));
        names.truncate(0);
    }

    byte[] finish() {
        endFrame();
        return frames.toArray();
    }

    static Overlap compare(byte[] earlier, byte[] now) throws IOException {
        LongDictionary present = new LongDictionary();
        forEach(now, (hash, _) -> present.intern(hash));
        long[] sharedAndMissing = new long[2];
        String[] firstMissing = {""};
        forEach(earlier, (hash, name) -> {
            if (present.contains(hash)) sharedAndMissing[0]++;
            else if (sharedAndMissing[1]++ == 0) firstMissing[0] = new String(name.toArray(), UTF_8);
        });
        return new Overlap(sharedAndMissing[0], sharedAndMissing[1], firstMissing[0]);
    }

    static void forEach(byte[] list, NameConsumer consumer) throws IOException {
        Checksum64 checksum = new Checksum64();
        ByteSink name = new ByteSink(256);
        byte[] block = new byte[1 << 14];
        try (InputStream in = new ZstdInputStreamNoFinalizer(new ByteArrayInputStream(list))) {
            for (int length; (length = in.read(block)) >= 0; ) {
                for (int at = 0, end; at < length; at = end + 1) {
                    end = Bytes.indexOf(block, at, length, '\0');
                    name.write(block, at, end - at);
                    if (end == length) break;
                    checksum.update(name.array(), 0, name.size());
                    consumer.accept(checksum.take(), name);
                    name.truncate(0);
                }
            }
        }
    }
}
