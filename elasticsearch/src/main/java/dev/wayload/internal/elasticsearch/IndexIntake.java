package dev.wayload.internal.elasticsearch;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.server.Intake;
import dev.wayload.internal.server.Upload;
import dev.wayload.internal.store.Destination;
import java.io.IOException;
import java.util.Map;

/// What the uploads of one run share.
///
/// @param tables by name
record IndexIntake(
        Map<String, TableIndices> tables,
        OwnIndices own,
        Gates gates,
        LoadSettings settings,
        SupersededDocuments superseded,
        BulkQueue queue,

        int mergedSegments)
        implements Intake {
    Names names() {
        return own.names();
    }

    TableIndices indices(String table) {
        return requireNonNull(tables.get(table));
    }

    BulkCall bulks() {
        return BulkCall.throughGates(own.connection());
    }

    /// The gate comes first, since opening it checks that this command may still change the target.
    String openGate(Upload upload, int number, String index, boolean isNew) throws IOException {
        String gate = gates.open(upload, number, index);
        settings.apply(index, isNew);
        return gate;
    }

    @Override
    public Map<String, Destination.Range> limits(String table) {
        return Map.of();
    }

    @Override
    public boolean takesBundles() {
        return true;
    }

    @Override
    public Sender begin(Upload upload) {
        return new UploadSender(this, upload, queue.new Group());
    }

    /// All the recipe's indices are merged, so that a rerun makes up for a merge that was cut short.
    @Override
    public void finish() throws IOException {
        if (mergedSegments == 0) return;
        for (String index : own.of(tables.keySet())) ForceMerge.run(own.connection(), index, mergedSegments);
    }
}
