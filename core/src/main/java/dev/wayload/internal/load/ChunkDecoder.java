package dev.wayload.internal.load;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.step.InputMemory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Decodes chunks into batches. It learns how the source spells its keys, so it is kept for a whole run and used by
/// one thread at a time.
final class ChunkDecoder {
    private final Rejects rejects = new Rejects();
    private final TableDecoder[] tables;

    /// @param tables one for each table
    record Decoded(
            List<TableDecoder.Decoded> tables,
            Batch rejects,
            @Nullable String firstReject) {}

    ChunkDecoder(Plan plan) {
        tables = new TableDecoder[plan.steps().size()];
        for (int table = 0; table < tables.length; table++) {
            tables[table] = new TableDecoder(
                    plan.recipe().tables().get(table), plan.steps().get(table), rejects, plan.engine());
        }
    }

    void decode(Chunk.Item item) throws DamagedInputException {
        for (int table = 0; table < tables.length; table++) {
            int[] spans = item.member().spans()[table];
            if (spans != null) tables[table].decode(item, table, spans);
        }
    }

    /// Hands over what the items of one chunk gave.
    Decoded finish(String input, InputMemory.Turn turn) throws IOException {
        List<TableDecoder.Decoded> decoded = new ArrayList<>();
        for (TableDecoder table : tables) decoded.add(table.finish(turn));
        String firstReject = rejects.describeFirst();
        return new Decoded(decoded, rejects.takeBatch(input), firstReject);
    }
}
