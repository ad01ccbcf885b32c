package dev.wayload.bench.loops;

import dev.wayload.bench.Points;
import dev.wayload.bench.ZoneStep;
import dev.wayload.internal.batch.Batch;
import dev.wayload.samples.CityZones;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/// Reading and indexing a city's zones, and giving a million points theirs, on one core.
@SuppressWarnings("NullAway.Init")
public class ZoneBenchmark extends HotLoop {
    private static final int POINTS = 1_000_000;

    private final List<Batch> even = Points.even(POINTS, 1).batches();
    private final List<Batch> manhattan = Points.manhattan(POINTS, 1).batches();
    private Path file;
    private ZoneStep step;

    @Setup
    public void writeZones() throws IOException {
        file = new CityZones(1).writeGeoJson(Files.createTempFile("wayload-zones-", ".geojson"));
        step = readAndIndex();
    }

    @Benchmark
    public ZoneStep readAndIndex() {
        return new ZoneStep(file, "id");
    }

    @Benchmark
    public long tagEven() {
        return even.stream().mapToLong(step::tag).sum();
    }

    @Benchmark
    public long tagManhattan() {
        return manhattan.stream().mapToLong(step::tag).sum();
    }

    @TearDown
    public void deleteZones() throws IOException {
        Files.delete(file);
    }
}
