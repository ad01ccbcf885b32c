package dev.wayload.internal.tune;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/// What all trials of one search share.
record Workshop(TuneOptions options, Workers workers, Path scratch) {
    FileSizes newSizes() {
        return new FileSizes(scratch);
    }

    FileSizes write(TableSchema stored, List<Batch> batches) throws IOException {
        return newSizes().add(stored, new SortedRows(stored, batches, workers));
    }

    void announce(String work) {
        options.progress().accept(work);
    }
}
