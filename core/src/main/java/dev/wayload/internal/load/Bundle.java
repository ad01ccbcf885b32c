package dev.wayload.internal.load;

import dev.wayload.InputReport;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.lake.RecipeWriter;
import dev.wayload.internal.lake.StagedFile;
import dev.wayload.internal.lake.TableStager;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Inputs that follow each other and commit together. Small ones share their files, so that many tiny inputs make few.
final class Bundle {
    /// What each input costs beside its rows, so that a bundle of inputs without any ends too.
    private static final int BYTES_PER_INPUT = 512;

    final List<Ledger.Change> changes = new ArrayList<>();
    final List<InputReport> reports = new ArrayList<>();

    private final List<TableSchema> schemas;
    private final List<List<Batch>> batches = new ArrayList<>();
    private long bytes;
    private @Nullable DecodedInput large;
    private int largeId;

    Bundle(Recipe recipe) {
        schemas = RecipeWriter.schemas(recipe);
        for (int table = 0; table < schemas.size(); table++) batches.add(new ArrayList<>());
    }

    long bytes() {
        return bytes + (long) reports.size() * BYTES_PER_INPUT;
    }

    void addSmall(DecodedInput input, int inputId) {
        bytes += input.heldBytes();
        for (int table = 0; table < schemas.size(); table++) {
            for (Batch batch : input.sorters.get(table).takeHeld())
                batches.get(table).add(batch.withConstant(inputId));
        }
    }

    /// A large input keeps its files to itself, and is the last of its bundle.
    void addLarge(DecodedInput input, int inputId) {
        large = input;
        largeId = inputId;
    }

    List<StagedFile> stage(RecipeWriter target, Workers workers) throws IOException {
        List<StagedFile> files = new ArrayList<>();
        for (int table = 0; table < schemas.size(); table++) {
            if (batches.get(table).isEmpty()) continue;
            try (TableStager stager = target.stager(schemas.get(table))) {
                stager.write(new SortedRows(schemas.get(table).withInputColumn(), batches.get(table), workers));
                files.addAll(stager.finish());
            }
            batches.get(table).clear();
        }
        if (large != null) files.addAll(large.stage(largeId, target));
        return files;
    }
}
