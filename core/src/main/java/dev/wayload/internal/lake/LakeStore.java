package dev.wayload.internal.lake;

import dev.wayload.Compaction;
import dev.wayload.LoadListener;
import dev.wayload.TargetStatus;
import dev.wayload.UsageException;
import dev.wayload.Verification;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.InputChecks;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.store.RunOptions;
import dev.wayload.internal.store.Store;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/// The lake in a local folder, as a target.
public record LakeStore(Path folder) implements Store {
    @Override
    public String name() {
        return folder.toString();
    }

    @Override
    public Map<String, String> rememberedSettings(String recipe) throws IOException {
        return Catalog.rememberedSettings(folder, recipe);
    }

    @Override
    public List<String> definitions(Recipe recipe) {
        throw new UsageException(
                "A lake's tables need no definitions. 'wayload preview' shows their columns and rows.");
    }

    @Override
    public Destination open(Recipe recipe, RunOptions options) throws IOException {
        if (options.adopt()) throw new UsageException("--adopt is for tables that exist in ClickHouse.");
        LakeWriter writer = LakeWriter.open(folder, options.listener()::waiting);
        try {
            return new RecipeWriter(writer, recipe, options.memory());
        } catch (IOException | RuntimeException e) {
            writer.close();
            throw e;
        }
    }

    @Override
    public RecipeHistory history() throws IOException {
        return Snapshot.read(folder).recipes();
    }

    @Override
    public void scan(TableSchema columns, Set<Integer> inputs, RowReader.Sink sink) throws IOException {
        Snapshot snapshot = Snapshot.read(folder);
        List<DataFile> files = snapshot.files().stream()
                .filter(file -> file.table().equals(columns.name())
                        && !Collections.disjoint(inputs, file.rowsByInput().keySet()))
                .toList();
        try (RowReader reader = new RowReader(TableScan::openDuckDb)) {
            reader.read(
                    TableScan.of(snapshot.recipes(), columns, files, new LocalStorage(folder)),
                    columns.fields(),
                    files.stream().mapToLong(DataFile::rows).sum(),
                    sink);
        }
    }

    @Override
    public TargetStatus status() throws IOException {
        return Snapshot.read(folder).status();
    }

    @Override
    public Verification verify() throws IOException {
        return LakeVerifier.verify(folder);
    }

    @Override
    public List<TargetStatus.LoadedInput> unload(List<String> arguments, LoadListener listener) throws IOException {
        return change(listener, MemoryPlan.DEFAULT_BYTES, (writer, restager) -> {
            InputRecords records = writer.catalog().inputs();
            List<TargetStatus.LoadedInput> named = InputChecks.named(
                    arguments,
                    Snapshot.read(writer.catalog()).status().inputs(),
                    records.sightings(""),
                    records.retired());
            Set<Integer> ids = new TreeSet<>();
            for (TargetStatus.LoadedInput input : named) ids.add(input.id());
            writer.commit(
                    InputSwap.changes(
                            List.of(),
                            Departures.removing(ids),
                            writer.catalog().history(),
                            writer,
                            restager),
                    () -> {
                        for (int id : ids) records.remove(id);
                    });
            return named;
        });
    }

    public List<Compaction> compact(long memoryBytes, LoadListener listener) throws IOException {
        return change(listener, memoryBytes, (writer, restager) -> new Compactor(writer, restager).compact());
    }

    public List<Compaction> setPacked(String table, boolean packed, long memoryBytes, LoadListener listener)
            throws IOException {
        return change(
                listener, memoryBytes, (writer, restager) -> new Compactor(writer, restager).setPacked(table, packed));
    }

    private interface Change<T> {
        T make(LakeWriter writer, Restager restager) throws IOException;
    }

    private <T> T change(LoadListener listener, long memoryBytes, Change<T> change) throws IOException {
        Catalog.open(folder).close(); // a mistyped path must not become a lake
        try (LakeWriter writer = LakeWriter.open(folder, listener::waiting);
                Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
                Restager restager = new Restager(
                        writer, workers, MemoryPlan.of(memoryBytes, 1).sortBytes())) {
            return change.make(writer, restager);
        }
    }
}
