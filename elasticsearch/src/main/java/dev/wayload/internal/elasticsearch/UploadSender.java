package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.Adjustment;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.server.Blobs;
import dev.wayload.internal.server.Intake;
import dev.wayload.internal.server.StoredInput;
import dev.wayload.internal.server.Upload;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Cuts one upload's rows into bulks, and has them sent.
final class UploadSender implements Intake.Sender {
    private static final byte[] END_OF_ACTION = "\"}}\n".getBytes(US_ASCII);

    private final IndexIntake intake;
    private final Upload upload;
    private final BulkQueue.Group sending;
    private final Refusals refusals;
    private final Map<String, DocumentIds> idsByTable = new HashMap<>();
    private final Map<String, String> gateByIndex = new HashMap<>();
    private final Map<Adjustment, Long> adjustments = new HashMap<>();

    /// Null between bulks.
    private @Nullable Bulk filling;

    UploadSender(IndexIntake intake, Upload upload, BulkQueue.Group sending) {
        this.intake = intake;
        this.upload = upload;
        this.sending = sending;
        refusals = new Refusals(upload);
    }

    @Override
    public void write(TableSchema schema, Delivery.Rows rows, Workers workers) throws IOException {
        TableIndices indices = intake.indices(schema.name());
        Table table = indices.table();
        IndexRouter router = new IndexRouter(table, intake.names(), name -> gateTo(indices, name));
        DocumentWriter documents = new DocumentWriter(table);
        DocumentIds ids = idsByTable.computeIfAbsent(table.name(), _ -> new DocumentIds());

        rows.into(sorted -> {
            KeyedIds keyed = table.keys() == null ? null : new KeyedIds(table.keys());
            sorted.forEachRow((batch, row) -> {
                if (filling == null) filling = sending.emptyBulk();
                ByteSink out = filling.lines();
                out.write(router.actionOf(batch, row));
                if (keyed != null) keyed.write(batch, row, out);
                else ids.writeNext((int) batch.columns().getLast().value(row), out);
                out.write(END_OF_ACTION);
                documents.write(batch, row, out);
                out.write('\n');
                filling.endItem();
                if (sending.isFull(filling)) send(table);
            });
        });
        send(table);
        documents.report(adjustments);
    }

    private void send(Table table) throws IOException {
        Bulk full = filling;
        filling = null;
        if (full == null) return;
        sending.start(full, bulk -> {
            if (table.isRejects()) intake.bulks().sendAll(bulk);
            else reject(table, bulk, intake.bulks().send(bulk));
        });
    }

    private void reject(Table table, Bulk bulk, List<BulkCall.Refusal> refused) throws IOException {
        if (refused.isEmpty()) return;
        // The row has already won its key: the earlier one is about to go, and later ones are compared with it.
        if (table.keys() != null) throw refusals.ofKeyedRow(table.name(), bulk, refused.getFirst());
        TableIndices rejects = intake.indices(Rejects.SCHEMA.name());
        String gate = gateTo(
                rejects, intake.names().index(rejects.table().options().index().written()));
        intake.bulks().sendAll(refusals.toRejects(table.name(), bulk, refused, gate));
    }

    private synchronized String gateTo(TableIndices indices, String wanted) throws IOException {
        String index = indices.resolve(wanted);
        String gate = gateByIndex.get(index);
        if (gate == null) {
            gate = intake.openGate(upload, gateByIndex.size(), index, indices.isNew(index));
            gateByIndex.put(index, gate);
        }
        return gate;
    }

    @Override
    public List<Blobs.Blob> note(Displaced rows, Set<Integer> inputs) throws IOException {
        return intake.superseded().note(rows, inputs);
    }

    /// The server has synced each bulk before it confirmed it.
    @Override
    public Intake.Sealed seal(List<StoredInput> removed, Collection<StoredInput> staying) throws IOException {
        sending.await();
        return refusals.sealed(adjustments);
    }
}
