package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.server.Blobs;
import dev.wayload.internal.server.PartialRemoval;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.node.ObjectNode;

/// Deletes the documents that an upload's rows replace. Their [KeyedIds] are stored before it commits, end to end in
/// blobs, so that any later command can do it.
record SupersededDocuments(OwnIndices own, Blobs blobs) {
    private static final int IDS_PER_BLOB = 10 * Documents.PAGE;

    /// @param inputs those of which the server has rows
    List<Blobs.Blob> note(Displaced rows, Set<Integer> inputs) throws IOException {
        List<Blobs.Blob> notes = new ArrayList<>();
        BitSet wanted = new BitSet();
        inputs.forEach(wanted::set);
        ByteBuffer ids = ByteBuffer.allocate(IDS_PER_BLOB * KeyedIds.BYTES);
        rows.forEachBlock(entries -> {
            for (int entry = 0; entry < entries.size(); entry++) {
                if (!wanted.get(entries.input(entry))) continue;
                if (!ids.hasRemaining()) notes.add(store(ids));
                KeyedIds.put(entries, entry, ids);
            }
        });
        notes.add(store(ids));
        return notes;
    }

    private Blobs.Blob store(ByteBuffer ids) throws IOException {
        Blobs.Blob blob = blobs.put(new ByteArrayInputStream(ids.array(), 0, ids.position()));
        ids.clear();
        return blob;
    }

    /// An id does not tell its index, so it is searched for. A document that an earlier try has deleted is still found
    /// until its index is refreshed, so that is not left out.
    void delete(PartialRemoval.Superseded rows) throws IOException {
        List<String> indices = own.of(List.of(rows.table()));
        Documents all = new Documents(own.connection(), own.names().candidates());
        Set<String> changed = new TreeSet<>();
        for (Blobs.Blob note : rows.notes()) {
            ByteBuffer ids = read(note, rows.table());
            while (ids.hasRemaining()) {
                List<ObjectNode> filters = List.of(
                        Json.object("terms", Json.object("_index", indices)),
                        Json.object("ids", Json.object("values", nextPage(ids))));
                changed.addAll(all.deletePage(Json.object("bool", Json.object("filter", filters))));
            }
        }
        for (String index : changed) new Documents(own.connection(), index).refresh();
    }

    private ByteBuffer read(Blobs.Blob note, String table) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        blobs.read(
                List.of(note),
                _ -> bytes,
                "The target's ledger has lost the list of the rows that its last commit replaces in " + table
                        + ". Restore the ledger, or load into another prefix.");
        return ByteBuffer.wrap(bytes.toByteArray());
    }

    private static List<String> nextPage(ByteBuffer ids) {
        List<String> page = new ArrayList<>();
        byte[] id = new byte[KeyedIds.BYTES];
        while (ids.hasRemaining() && page.size() < Documents.PAGE) {
            ids.get(id);
            page.add(KeyedIds.ENCODER.encodeToString(id));
        }
        return page;
    }
}
