package dev.wayload.internal.load;

import dev.wayload.InputReport;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Inputs that follow each other and commit together. Small ones share their files, so that many tiny inputs make few.
final class Bundle {
    /// What each input costs beside its rows, so that a bundle of inputs without any ends too.
    private static final int BYTES_PER_INPUT = 512;

    /// An input is small if this many of its size fit into a bundle.
    private static final int SMALL_INPUTS_PER_BUNDLE = 8;

    final List<Ledger.Change> changes = new ArrayList<>();
    final List<InputReport> reports = new ArrayList<>();

    private final List<TableSchema> schemas;
    private final List<List<Batch>> batches = new ArrayList<>();
    private long bytes;
    private @Nullable DecodedInput large;
    private int largeId;

    Bundle(Recipe recipe) {
        schemas = RecipeHistory.schemas(recipe);
        for (int table = 0; table < schemas.size(); table++) batches.add(new ArrayList<>());
    }

    static boolean isSmall(DecodedInput input, MemoryPlan memory) {
        return !input.hasSpilled() && input.heldBytes() <= memory.bundleBytes() / SMALL_INPUTS_PER_BUNDLE;
    }

    long bytes() {
        return bytes + (long) reports.size() * BYTES_PER_INPUT;
    }

    void addSmall(DecodedInput input, int inputId) {
        bytes += input.heldBytes();
        for (int table = 0; table < schemas.size(); table++) batches.get(table).addAll(input.takeRows(table, inputId));
    }

    /// A large input keeps its files to itself, and is the last of its bundle.
    void addLarge(DecodedInput input, int inputId) {
        large = input;
        largeId = inputId;
    }

    Delivery stage(Delivery delivery, int runRows, Workers workers) throws IOException {
        for (int table = 0; table < schemas.size(); table++) {
            TableSchema stored = schemas.get(table).withInputColumn();
            // A copy, since a target may still be reading the rows after its sink has returned.
            List<Batch> small = staying(batches.get(table), stored);
            if (!small.isEmpty())
                delivery.write(stored, sink -> sink.write(new SortedRows(stored, small, workers)), workers);
            batches.get(table).clear();
            if (large != null) delivery.write(stored, large.rows(table, largeId, runRows), workers);
        }
        return delivery;
    }

    /// Leaves out the rows that a later input of this bundle replaces.
    private List<Batch> staying(List<Batch> rows, TableSchema stored) {
        for (Ledger.Change change : changes) {
            if (change instanceof Ledger.Superseded(Displaced displaced)
                    && displaced.table().name().equals(stored.name()))
                rows.replaceAll(batch -> batch.rows() == 0 ? batch : displaced.others(batch, stored));
        }
        return rows.stream().filter(batch -> batch.rows() > 0).toList();
    }
}
