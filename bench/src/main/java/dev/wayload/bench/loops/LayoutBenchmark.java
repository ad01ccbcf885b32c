package dev.wayload.bench.loops;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.parquet.ColumnEncoder;
import dev.wayload.internal.parquet.EncodedChunk;
import dev.wayload.internal.work.Workers;
import dev.wayload.samples.Style;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/// Sorting decoded rows on five keys, and encoding and compressing them, on one core.
@SuppressWarnings("NullAway.Init")
public class LayoutBenchmark extends HotLoop {
    private final TableSchema schema = RECIPE.tables().getFirst().schema();
    private final Workers workers = new Workers(1);
    private List<Batch> batches;
    private SortedRows sorted;

    @Setup
    public void decode() throws IOException {
        batches = new SampleBodies(Style.COMPACT).decode();
        sorted = sort();
    }

    @Benchmark
    public SortedRows sort() throws IOException {
        return new SortedRows(schema, batches, workers);
    }

    @Benchmark
    public List<EncodedChunk> encode() throws IOException {
        List<EncodedChunk> chunks = new ArrayList<>();
        sorted.forEachColumn((_, values) -> {
            try (ColumnEncoder encoder = new ColumnEncoder(values, sorted.rows())) {
                chunks.add(encoder.encode(0, sorted.rows()));
            }
        });
        return chunks;
    }

    @TearDown
    public void stop() {
        workers.close();
    }
}
