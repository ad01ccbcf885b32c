package dev.wayload.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.codec.Fleet.Device;
import dev.wayload.internal.codec.Tables.Table;
import dev.wayload.internal.recipe.Roles;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TraceCodecTest {
    private static final ColumnType DOUBLES = ColumnType.of(Kind.FLOAT64);

    private static Table anyFleet(Random random) {
        return new Fleet(
                        Draws.pick(random, List.of(Tables.DEGREES, DOUBLES, ColumnType.of(Kind.FLOAT32))),
                        Draws.listOf(2, () -> Draws.pick(random, List.of(Device.values()))),
                        Draws.pick(random, List.of(-97.7, 0.0, 105.8, 180.0)),
                        Draws.pick(random, List.of(-90.0, 0.0, 21.0, 89.995, 90.0)),
                        Draws.pick(random, List.of(0, 1, 10, 30, 120)))
                .drive(random, 1 + random.nextInt(6), 1 + random.nextInt(random.nextInt(4) == 0 ? 2 : 500));
    }

    @Property(tries = 150, seed = "1")
    void tracesComeBackExactlyAlsoAtThePolesAndTheAntimeridian(@ForAll long seed) throws DamagedBlockException {
        anyFleet(new Random(seed)).assertRoundTrip();
    }

    @Property(tries = 150, seed = "2")
    void nullsJumpsBackwardTimesAndExtremeValuesComeBackExactly(@ForAll long seed) throws DamagedBlockException {
        Random random = new Random(seed);
        anyFleet(random)
                .spoiled(random, Draws.pick(random, List.of(2, 20, 200)))
                .assertRoundTrip();
    }

    @Property(tries = 500, seed = "3")
    void allTypesComeBackExactlyWithAnyRoles(@ForAll long seed) throws DamagedBlockException {
        Tables.arbitrary(new Random(seed)).assertRoundTrip();
    }

    @Property(tries = 100, seed = "4")
    void rowsThatShareCellsComeBackExactly(@ForAll long seed) throws DamagedBlockException {
        Random random = new Random(seed);
        Table table = Tables.arbitrary(random);
        int[] chosen =
                random.ints(1 + random.nextInt(40), 0, table.rows().rows()).toArray();
        new Table(table.fields(), table.roles(), table.rows().select(chosen)).assertRoundTrip();
    }

    @Example
    void constantColumnsCostNothingForEachRow() throws DamagedBlockException {
        Table one = new Fleet(DOUBLES, List.of(Device.FLOAT), 11, 48, 1).drive(new Random(1), 1, 1);
        int rows = TraceCodec.BLOCK_ROWS;
        List<Column> columns = one.rows().columns().stream()
                .map(column -> column.repeated(rows))
                .toList();
        byte[] block = one.codec().encode(new Batch(rows, columns));
        assertThat(block.length).isLessThanOrEqualTo(one.encode().length + 3);
        assertThat(one.codec().decode(block).rows()).isEqualTo(rows);
    }

    @Example
    void digitsThatFollowFromADevicesStepCostNothing() {
        double sixPlaces = bytesPerRow(DOUBLES, Device.SIX_PLACES);
        assertThat(bytesPerRow(DOUBLES, Device.FOUR_PLACES_IN_A_FLOAT)).isLessThan(bytesPerRow(DOUBLES, Device.FLOAT));
        for (Device device : List.of(Device.FLOAT, Device.PRINTED_FLOAT, Device.MINUTES, Device.CUT_MINUTES))
            assertThat(bytesPerRow(DOUBLES, device)).as("%s", device).isLessThan(sixPlaces - 0.1);
        for (Device device : List.of(Device.FLOAT, Device.PRINTED_FLOAT, Device.CUT_MINUTES))
            assertThat(bytesPerRow(Tables.DEGREES, device)).as("%s", device).isLessThan(sixPlaces - 0.1);
    }

    private static double bytesPerRow(ColumnType degrees, Device device) {
        return new Fleet(degrees, List.of(device), -97.7, 30.3, 1)
                .drive(new Random(1), 4, 1000)
                .bytesPerRow();
    }

    @Example
    void rolesMakeDenseAndSparseTracesSmaller() {
        for (int gap : new int[] {1, 120}) {
            Table table =
                    new Fleet(Tables.DEGREES, List.of(Device.SIX_PLACES), 11, 48, gap).drive(new Random(1), 10, 1000);
            Table plain = new Table(table.fields(), new Roles(null, null, null, null, null), table.rows());
            assertThat(table.bytesPerRow()).as("every %d s", gap).isLessThan(plain.bytesPerRow() * 0.9);
        }
    }

    @Example
    void aBlockHasAtLeastOneRowAndNotTooMany() {
        TraceCodec codec = new TraceCodec(List.<Field>of(), Tables.ROLES);
        for (int rows : new int[] {0, TraceCodec.BLOCK_ROWS + 1})
            assertThatIllegalArgumentException().isThrownBy(() -> codec.encode(new Batch(rows, List.of())));
    }
}
