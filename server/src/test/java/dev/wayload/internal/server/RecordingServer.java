package dev.wayload.internal.server;

import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.RunOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/// A server without tables, which notes how a [ServerWriter] ends uploads.
final class RecordingServer implements Server {
    final MemoryJournal journal = new MemoryJournal();
    final List<String> calls = new CopyOnWriteArrayList<>();
    boolean failsToComplete;

    @Override
    public Journal journal() {
        return journal;
    }

    @Override
    public void complete(Upload upload, boolean resumed) throws IOException {
        if (failsToComplete) throw new IOException("it is busy");
        calls.add((resumed ? "resume " : "complete ") + upload.inputs().values());
    }

    @Override
    public void discard(Upload upload) {
        calls.add("discard " + upload.inputs().values());
    }

    @Override
    public void restore() {
        calls.add("restore");
    }

    @Override
    public List<String> definitions(Recipe recipe) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Intake prepare(Recipe recipe, RunOptions options, Predicate<String> known, Path scratch) {
        throw new UnsupportedOperationException();
    }

    @Override
    public JsonNode planRemoval(List<StoredInput> removed, Collection<StoredInput> staying) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Holdings holdings(String table, Collection<StoredInput> inputs) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void scan(KeyScan scan, RowReader.Sink sink) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long repeatedKeys(KeyScan keys, long rows) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
