package dev.wayload.internal.codec;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.codec.Fleet.Device;
import dev.wayload.internal.codec.Tables.Table;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/// Packed tables are kept for years. If a change breaks this test, it needs a new format version, and not new samples.
class StoredBlocksTest {
    static Map<String, Table> samples() {
        List<Device> all = List.of(Device.values());
        ColumnType doubles = ColumnType.of(Kind.FLOAT64);
        return Map.of(
                "dense", new Fleet(Tables.DEGREES, all, -83, 40, 1).drive(new Random(1), 7, 1200),
                "sparse", new Fleet(Tables.DEGREES, all, -97.7, 30.3, 120).drive(new Random(2), 7, 500),
                "mixed-devices", new Fleet(doubles, all, 105.8, 21, 30).drive(new Random(3), 7, 300),
                "floats", new Fleet(ColumnType.of(Kind.FLOAT32), all, 180, -17, 10).drive(new Random(4), 2, 300),
                "awkward",
                        new Fleet(doubles, all, 0, 0, 3)
                                .drive(new Random(5), 7, 60)
                                .spoiled(new Random(6), 10),
                "no-readings", withoutReadings(new Fleet(Tables.DEGREES, all, 11, 48, 3).drive(new Random(7), 3, 400)));
    }

    private static Table withoutReadings(Table table) {
        return new Table(
                table.fields().subList(0, 4), table.roles(), table.rows().project(new int[] {0, 1, 2, 3}));
    }

    @Test
    void blocksOfVersion1StillDecode() throws IOException {
        for (Map.Entry<String, Table> sample : samples().entrySet()) {
            try (InputStream stored = getClass().getResourceAsStream("v1/" + sample.getKey() + ".block")) {
                sample.getValue().assertDecodedFrom(stored.readAllBytes());
            }
        }
    }
}
