package dev.wayload.internal.server;

import dev.wayload.internal.store.Register;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Keeps each [Register] in the journal, as the texts that it has gained from one entry to the next. One is read when
/// it is first asked for.
final class ServerRegisters {
    /// The next texts of a register, as the journal stores them.
    ///
    /// @param table the one that lists it
    /// @param texts for each, its length as a big-endian 32-bit integer, and then that many bytes
    record Addition(String table, Blobs.Blob texts) {}

    private final ServerWriter writer;
    private final Blobs blobs;
    private final Map<String, Register> read = new HashMap<>();

    /// By register, the last number that the journal has.
    private final Map<String, Integer> saved = new HashMap<>();

    ServerRegisters(ServerWriter writer, Blobs blobs) {
        this.writer = writer;
        this.blobs = blobs;
    }

    Register of(String table) throws IOException {
        if (!read.containsKey(table)) read.put(table, load(table));
        return read.get(table);
    }

    private Register load(String table) throws IOException {
        List<Blobs.Blob> additions = writer.state().registered.stream()
                .filter(addition -> addition.table().equals(table))
                .map(Addition::texts)
                .toList();
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        blobs.read(
                additions,
                _ -> all,
                "The target's ledger has lost numbers that were given for " + table
                        + ". Restore the ledger from a backup, or load the inputs into a new target.");
        Register register = new Register();
        for (ByteBuffer in = ByteBuffer.wrap(all.toByteArray()); in.hasRemaining(); )
            saved.put(table, register.add(Members.nextBytes(in)));
        return register;
    }

    /// Commits the numbers that have been given since the last call. Some servers show rows before their commit, so
    /// this goes before any row is sent.
    void save() throws IOException {
        for (Map.Entry<String, Register> register : read.entrySet()) {
            String table = register.getKey();
            List<byte[]> texts = register.getValue().after(saved.getOrDefault(table, 0));
            if (texts.isEmpty()) continue;
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            for (byte[] text : texts) Members.writeBytes(text, out);
            Entry entry = new Entry();
            entry.registered.add(new Addition(table, blobs.put(new ByteArrayInputStream(bytes.toByteArray()))));
            writer.commit(entry);
            saved.merge(table, texts.size(), Integer::sum);
        }
    }
}
