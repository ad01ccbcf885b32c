package dev.wayload.internal.load;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.input.Download;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.input.SideFile;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Fetches and decodes the files of lookups and zones, and notes which version of each it saw.
///
/// A `subject` is what a message calls a file, as in `the lookup weather from weather.csv`.
final class SideReader implements Closeable {
    private final SqlEngine engine;
    private final MemoryPlan memory;
    private final Map<String, Path> fetched = new HashMap<>();
    private final Map<String, String> checksums = new HashMap<>();
    private @Nullable TemporaryFolder scratch;

    /// All rows of a file, in its order.
    ///
    /// @param unnamedFields those that no column takes
    record Contents(List<Batch> batches, Set<String> unnamedFields) {}

    SideReader(SqlEngine engine, MemoryPlan memory) {
        this.engine = engine;
        this.memory = memory;
    }

    long maxBytes() {
        return memory.lookupBytes();
    }

    /// By source.
    Map<String, String> checksums() {
        return checksums;
    }

    /// A download lasts until this reader is closed.
    Path fetch(String source, String subject) throws IOException {
        Path file = fetched.get(source);
        if (file != null) return file;
        Path folder = LookupRecipe.isAddress(source) ? newFolder() : null;
        try {
            file = folder == null ? Path.of(source) : Download.into(folder, source, maxBytes());
            if (Files.isDirectory(file)) throw failure(subject, "It is a folder. Name a file in it.");
            if (!Files.isRegularFile(file)) throw failure(subject, "There is no such file.");
            checksums.put(source, SideFile.checksum(file));
        } catch (IOException e) {
            throw failure(subject, Failures.reason(e) + ".");
        }
        fetched.put(source, file);
        return file;
    }

    private Path newFolder() throws IOException {
        if (scratch == null) scratch = new TemporaryFolder();
        return Files.createTempDirectory(scratch.path(), "");
    }

    /// Reads a file as any other input is read. All of it must be readable, since a row that is left out would pass
    /// for a miss.
    Contents decode(TableRecipe table, Path file, String subject) throws IOException {
        Recipe recipe = Recipe.bare(table.name(), List.of(table), List.of());
        Path folder = newFolder();
        try (Workers workers = new Workers(1)) {
            RunContext run = new RunContext(Plan.of(recipe, engine, memory), memory, workers, folder);
            InputFinder.Found found = InputFinder.find(List.of(file.toString()), run.router, folder);
            if (found.inputs().isEmpty()) throw failure(subject, "It holds no table.");
            try (DecodedInput decoded = new InputLoader(run, found.inputs().getFirst()).load()) {
                String problem = decoded.damage != null ? decoded.damage : decoded.firstReject;
                if (problem != null)
                    throw failure(
                            subject, problem.replace(file + ", line", "Line").replace(file.toString(), "It"));
                if (decoded.hasSpilled() || decoded.heldBytes() > maxBytes()) {
                    throw failure(subject, "It is too large to hold. Give it fewer columns, or the run more --memory.");
                }
                return new Contents(
                        decoded.sorters.getFirst().takeHeld(),
                        decoded.unnamedFields.getOrDefault(table.name(), Set.of()));
            }
        }
    }

    static UsageException failure(String subject, String reason) {
        return new UsageException("Cannot read " + subject + ": " + reason);
    }

    @Override
    public void close() throws IOException {
        if (scratch != null) scratch.close();
    }
}
