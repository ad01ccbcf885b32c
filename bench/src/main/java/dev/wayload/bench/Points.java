package dev.wayload.bench;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.samples.CityZones;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/// Seeded positions in New York City, as the step and ClickHouse take them.
public record Points(String name, double[] lons, double[] lats) {
    /// ClickHouse's own size of a block.
    private static final int BATCH_ROWS = 65_409;

    public static Points even(int count, long seed) {
        var random = new Random(seed);
        return new Points(
                "even",
                random.doubles(count, CityZones.WEST, CityZones.EAST).toArray(),
                random.doubles(count, CityZones.SOUTH, CityZones.NORTH).toArray());
    }

    /// A bell around Midtown, about 1.3 km wide and 3 km long, that leans as the island does.
    public static Points manhattan(int count, long seed) {
        var random = new Random(seed);
        var points = new Points("Manhattan", new double[count], new double[count]);
        for (int i = 0; i < count; i++) {
            double north = random.nextGaussian(0, 0.027);
            points.lons[i] = CityZones.MIDTOWN_LON + 0.6 * north + random.nextGaussian(0, 0.015);
            points.lats[i] = CityZones.MIDTOWN_LAT + north;
        }
        return points;
    }

    /// With the columns `lon` and `lat`.
    public List<Batch> batches() {
        List<Batch> batches = new ArrayList<>();
        for (int from = 0; from < lons.length; from += BATCH_ROWS) {
            int to = Math.min(lons.length, from + BATCH_ROWS);
            batches.add(new Batch(to - from, List.of(column(lons, from, to), column(lats, from, to))));
        }
        return batches;
    }

    private static Column column(double[] degrees, int from, int to) {
        return Column.of(Arrays.stream(degrees, from, to)
                .mapToLong(Double::doubleToLongBits)
                .toArray());
    }

    Path writeRowBinary(Path file) throws IOException {
        var bytes = ByteBuffer.allocate(2 * Double.BYTES * lons.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < lons.length; i++) bytes.putDouble(lons[i]).putDouble(lats[i]);
        return Files.write(file, bytes.array());
    }
}
