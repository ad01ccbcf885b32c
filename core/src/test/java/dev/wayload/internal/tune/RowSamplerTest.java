package dev.wayload.internal.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RowSamplerTest {
    @Test
    void keepsEvenlySpacedRunsWithinItsBound() {
        Random random = new Random(1);
        for (int round = 0; round < 50; round++) {
            int rows = 1 + random.nextInt(100_000);
            int runRows = 1 << random.nextInt(12);
            int maxRows = 16 * runRows;
            byte[] marks = new byte[rows];
            Arrays.fill(marks, (byte) 1);
            Batch all =
                    new Batch(rows, List.of(Column.of(LongStream.range(0, rows).toArray(), marks)));
            RowSampler sampler = new RowSampler(1, runRows, maxRows, Long.MAX_VALUE);

            for (int row = 0; row < rows; row++) sampler.run(all, row);

            long period = IntStream.iterate(runRows, each -> 2 * each)
                    .filter(each -> 16L * each >= rows)
                    .findFirst()
                    .orElseThrow();
            assertThat(sampler.batches().stream()
                            .flatMapToLong(
                                    batch -> IntStream.range(0, batch.rows()).mapToLong(batch.column(0)::value))
                            .toArray())
                    .isEqualTo(LongStream.range(0, rows)
                            .filter(row -> row % period < runRows)
                            .toArray());
        }
    }
}
