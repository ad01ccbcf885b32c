package dev.wayload.internal.server;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.ledger.Contents;
import dev.wayload.internal.ledger.Ledger;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/// Keeps the anchors and member names of inputs, which are large and seldom needed, in two blobs for each upload.
///
/// A blob is, for each input, its number and a length as big-endian 32-bit integers, and then that many bytes.
record Members(Journal journal) {
    private static final String ANCHORS = "anchors-";
    private static final String NAMES = "names-";

    void store(long upload, List<Ledger.Added> inputs) throws IOException {
        put(ANCHORS + upload, inputs, contents -> Contents.toBytes(contents.anchors()));
        put(NAMES + upload, inputs, Contents::memberNames);
    }

    Map<Integer, long[]> anchors(Collection<StoredInput> inputs) throws IOException {
        Map<Integer, long[]> anchors = new HashMap<>();
        get(ANCHORS, inputs).forEach((id, bytes) -> anchors.put(id, Contents.toAnchors(bytes)));
        return anchors;
    }

    byte[] names(StoredInput input) throws IOException {
        return requireNonNull(get(NAMES, List.of(input)).get(input.id()));
    }

    private void put(String key, List<Ledger.Added> inputs, Function<Contents, byte[]> part) throws IOException {
        ByteArrayOutputStream blob = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(blob);
        for (Ledger.Added input : inputs) {
            out.writeInt(input.entry().id());
            writeBytes(part.apply(input.contents()), out);
        }
        journal.put(key, blob.toByteArray());
    }

    private Map<Integer, byte[]> get(String prefix, Collection<StoredInput> inputs) throws IOException {
        Map<Integer, byte[]> found = new HashMap<>();
        for (byte[] blob : journal.get(inputs.stream()
                        .map(input -> prefix + input.upload())
                        .distinct()
                        .toList())
                .values()) {
            for (ByteBuffer in = ByteBuffer.wrap(blob); in.hasRemaining(); ) {
                found.put(in.getInt(), nextBytes(in));
            }
        }
        Map<Integer, byte[]> wanted = new HashMap<>();
        for (StoredInput input : inputs) {
            byte[] bytes = input.retired() ? new byte[0] : found.get(input.id());
            if (bytes == null) throw new IOException("its ledger lacks the list of the files of " + input.name());
            wanted.put(input.id(), bytes);
        }
        return wanted;
    }

    static void writeBytes(byte[] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    static byte[] nextBytes(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }
}
