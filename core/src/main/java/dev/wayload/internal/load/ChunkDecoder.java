package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.format.json.JsonDecoder;
import dev.wayload.internal.recipe.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Decodes chunks into batches. It learns how the source spells its keys, so it is kept for a whole run and used by
/// one thread at a time.
final class ChunkDecoder {
    private final Rejects rejects = new Rejects();
    private final TableBuilder[] tables;
    private final JsonDecoder[] decoders;

    /// @param batches one for each table, then the rejects
    /// @param counts one for each table, as are `unnamedFields`
    record Decoded(
            List<Batch> batches,
            List<Counts> counts,
            List<Set<String>> unnamedFields,
            @Nullable String firstReject) {}

    ChunkDecoder(Recipe recipe) {
        tables = new TableBuilder[recipe.tables().size()];
        decoders = new JsonDecoder[tables.length];
        for (int table = 0; table < tables.length; table++) {
            tables[table] = new TableBuilder(recipe.tables().get(table));
            decoders[table] = new JsonDecoder(tables[table], rejects);
        }
    }

    Decoded decode(Chunk chunk, String input) {
        List<Batch> batches = new ArrayList<>();
        List<Counts> counts = new ArrayList<>();
        List<Set<String>> unnamedFields = new ArrayList<>();
        for (int table = 0; table < tables.length; table++) {
            int earlierRejects = rejects.size();
            long duplicates = 0;
            for (Chunk.Item item : chunk.items) duplicates += decode(item, table);
            counts.add(new Counts(tables[table].rows(), 0, duplicates, rejects.size() - earlierRejects));
            batches.add(tables[table].takeBatch());
            unnamedFields.add(decoders[table].finishRound());
        }
        String firstReject = rejects.describeFirst();
        batches.add(rejects.takeBatch(input));
        return new Decoded(batches, counts, unnamedFields, firstReject);
    }

    /// Returns how many of the item's records were duplicates.
    private int decode(Chunk.Item item, int table) {
        Document document = item.document();
        int[] spans = document.member().spans()[table];
        if (spans == null) return 0;
        TableBuilder builder = tables[table];
        int rows = builder.rows();
        int rejected = rejects.size();
        String problem = item.obstacle() != null
                ? item.obstacle()
                : builder.startFile(document.member().path(), spans);
        if (problem == null) decoders[table].decode(document);
        else rejects.add(builder.table().name(), document, document.start(), document.end(), problem);
        if (!item.repeated()) return 0;
        int records = builder.rows() - rows + rejects.size() - rejected;
        builder.truncate(rows);
        rejects.truncate(rejected);
        return records;
    }
}
