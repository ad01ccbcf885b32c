package dev.wayload.internal.key;

import dev.wayload.internal.batch.ByteSink;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Makes a [KeyRun] of blocks that follow each other in order.
final class KeyRunWriter implements Closeable {
    private static final int MAX_HEAP_BYTES = 1 << 20;

    private final Path scratch;
    private final ByteSink waiting = new ByteSink(0);
    private @Nullable Path file;
    private OutputStream out = OutputStream.nullOutputStream();

    KeyRunWriter(Path scratch) {
        this.scratch = scratch;
    }

    void add(KeyBlock entries) throws IOException {
        int at = waiting.extend(entries.size() * KeyBlock.ENTRY_BYTES);
        KeyRun.store(entries, waiting.array(), at);
        if (waiting.size() > MAX_HEAP_BYTES) flush();
    }

    private void flush() throws IOException {
        if (file == null) {
            file = Files.createFile(scratch.resolve(UUID.randomUUID() + ".tmp"));
            out = Files.newOutputStream(file);
        }
        out.write(waiting.array(), 0, waiting.size());
        waiting.truncate(0);
    }

    KeyRun finish() throws IOException {
        if (file == null) return KeyRun.of(waiting.toArray());
        flush();
        out.close();
        return KeyRun.map(file, null);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
