package dev.wayload.internal.step;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.Texts;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.Register;
import java.io.IOException;
import java.util.Arrays;

/// The step `register`.
final class Numbering {
    private final Step.Register step;
    private final int source;
    private final long budgetBytes;
    /// A preview has no target, and numbers from 1.
    private Register register = new Register();

    Numbering(Step.Register step, int source, long budgetBytes) {
        this.step = step;
        this.source = source;
        this.budgetBytes = budgetBytes;
    }

    void continueIn(Destination target) throws IOException {
        register = target.register(step.table().name());
    }

    long retainedBytes() {
        return register.retainedBytes();
    }

    void apply(Rows rows, InputMemory.Turn turn) throws IOException {
        Column sources = rows.batch().column(source);
        Texts texts = sources.texts();
        int[] numberOfEntry = new int[texts.size()];
        register.find(texts, numberOfEntry);
        int count = rows.batch().rows();
        long[] numbers = new long[count];
        byte[] marks = new byte[count];
        sources.copyValues(0, count, numbers);
        boolean grew = false;
        for (int row = 0; row < count; row++) {
            if (sources.hasNulls() && sources.isNull(row)) continue;
            int entry = (int) numbers[row];
            if (numberOfEntry[entry] == 0) {
                // New numbers follow the input's order, however its chunks are spread over the cores.
                if (!grew) turn.await();
                grew = true;
                numberOfEntry[entry] =
                        register.add(Arrays.copyOfRange(texts.bytes(), texts.start(entry), texts.end(entry)));
            }
            numbers[row] = numberOfEntry[entry];
            marks[row] = 1;
        }
        rows.add(Column.of(numbers, marks));
        if (grew && register.retainedBytes() > budgetBytes) {
            throw new WayloadException(step.source() + " has more different values than fit into memory. If it is"
                    + " the right column to register, raise --memory and run the same command again.");
        }
    }
}
