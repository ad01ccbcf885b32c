package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.format.json.JsonDecoder;
import dev.wayload.internal.recipe.Recipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Decodes chunks into batches. It learns how the source spells its keys, so it is kept for a whole run and used by
/// one thread at a time.
final class ChunkDecoder {
    private final Rejects rejects = new Rejects();
    private final TableBuilder[] tables;
    private final JsonDecoder[] decoders;
    private final long[] duplicates;
    private final int[] rejected;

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
        duplicates = new long[tables.length];
        rejected = new int[tables.length];
        for (int table = 0; table < tables.length; table++) {
            tables[table] = new TableBuilder(recipe.tables().get(table));
            decoders[table] = new JsonDecoder(tables[table], rejects);
        }
    }

    void decode(Chunk.Item item) {
        for (int table = 0; table < tables.length; table++) {
            int[] spans = item.document().member().spans()[table];
            if (spans != null) decode(item, table, spans);
        }
    }

    private void decode(Chunk.Item item, int table, int[] spans) {
        Document document = item.document();
        TableBuilder builder = tables[table];
        int earlierRows = builder.rows();
        int earlierRejects = rejects.size();
        String problem = item.obstacle() != null
                ? item.obstacle()
                : builder.startFile(document.member().path(), spans);
        if (problem == null) decoders[table].decode(document);
        else rejects.add(builder.table().name(), document, document.start(), document.end(), problem);
        if (item.repeated()) {
            duplicates[table] += (long) builder.rows() - earlierRows + rejects.size() - earlierRejects;
            builder.truncate(earlierRows);
            rejects.truncate(earlierRejects);
        }
        rejected[table] += rejects.size() - earlierRejects;
    }

    /// Hands over what the items of one chunk gave.
    Decoded finish(String input) {
        List<Batch> batches = new ArrayList<>();
        List<Counts> counts = new ArrayList<>();
        List<Set<String>> unnamedFields = new ArrayList<>();
        for (int table = 0; table < tables.length; table++) {
            counts.add(new Counts(tables[table].rows(), 0, duplicates[table], rejected[table]));
            batches.add(tables[table].takeBatch());
            unnamedFields.add(decoders[table].finishRound());
        }
        Arrays.fill(duplicates, 0);
        Arrays.fill(rejected, 0);
        String firstReject = rejects.describeFirst();
        batches.add(rejects.takeBatch(input));
        return new Decoded(batches, counts, unnamedFields, firstReject);
    }
}
