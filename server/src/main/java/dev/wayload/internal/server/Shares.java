package dev.wayload.internal.server;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.lake.ShareFiles;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.summary.MergedShares;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// Keeps the shares of summaries in the journal's blobs, and merges them from there.
record Shares(Blobs blobs, ShareFiles local) {
    /// @param scratch a local folder
    Shares(Journal journal, Path scratch) {
        this(new Blobs(journal), new ShareFiles(scratch));
    }

    /// They count once an entry lists them.
    List<StoredShare> store(Summary summary, Delivery.Rows rows) throws IOException {
        List<StoredShare> stored = new ArrayList<>();
        for (ShareFiles.Written file : local.write(summary.shares().withInputColumn(), rows)) {
            try (InputStream in = Files.newInputStream(file.location())) {
                stored.add(new StoredShare(summary.name(), file.partition(), file.inputs(), blobs.put(in)));
            }
            Files.delete(file.location());
        }
        return stored;
    }

    MergedShares merge(Summary summary, StalePartition stale, RowReader reader) throws IOException {
        List<Blobs.Blob> files = stale.files();
        List<Path> places = local.places(stale.partition(), files.size());
        blobs.read(
                files,
                place -> Files.newOutputStream(places.get(place)),
                "The target's ledger has lost what some inputs add to " + summary.name()
                        + ". Run these again with --reload, or unload them, by the numbers " + stale.inputs() + ".");
        // The rows of a total belong to no input.
        String counting = stale.inputs().stream()
                .map(id -> ", " + id)
                .collect(joining("", TableSchema.INPUT_COLUMN + " IN (" + Summary.NO_INPUT, ")"));
        MergedShares merged = new MergedShares(
                summary, "FROM (" + local.scan(summary.shares(), places) + ") WHERE " + counting, reader);
        for (Path place : places) Files.delete(place);
        return merged;
    }
}
