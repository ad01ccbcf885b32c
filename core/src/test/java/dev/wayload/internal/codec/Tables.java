package dev.wayload.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.recipe.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/// Tables for the codec's tests, and ways to make them awkward.
final class Tables {
    static final Roles ROLES = new Roles("id", "time", new Roles.Position("lon", "lat"), "speed", "heading");
    static final ColumnType DEGREES = new ColumnType(Kind.DECIMAL, 9, 6, false);

    private static final double[] AWKWARD_NUMBERS = {
        0,
        -0.0,
        90,
        -90,
        180,
        -180,
        179.999999,
        -179.999999,
        359,
        360,
        511,
        -1,
        1e-300,
        Double.MIN_VALUE,
        1e30,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.NaN
    };

    private Tables() {}

    record Table(List<Field> fields, Roles roles, Batch rows) {
        TraceCodec codec() {
            return new TraceCodec(fields, roles);
        }

        byte[] encode() {
            return codec().encode(rows);
        }

        double bytesPerRow() {
            return (double) encode().length / rows.rows();
        }

        void assertRoundTrip() throws DamagedBlockException {
            assertDecodedFrom(encode());
        }

        void assertDecodedFrom(byte[] block) throws DamagedBlockException {
            Batch decoded = codec().decode(block);
            assertThat(decoded.rows()).isEqualTo(rows.rows());
            assertThat(decoded.columns()).hasSameSizeAs(fields);
            for (int column = 0; column < fields.size(); column++)
                assertThat(values(decoded, column)).as("%s", fields.get(column)).isEqualTo(values(rows, column));
        }

        /// Numbers are compared by their bits.
        private List<Object> values(Batch batch, int index) {
            Column column = batch.column(index);
            ColumnType type = fields.get(index).type();
            List<Object> values = new ArrayList<>();
            for (int row = 0; row < batch.rows(); row++)
                values.add(column.isNull(row) || type.isText() ? column.text(type, row) : (Object) column.value(row));
            return values;
        }

        /// This table with about one cell in `rarity` made NULL, an awkward value, or that of another row.
        Table spoiled(Random random, int rarity) {
            CellGrid grid = new CellGrid(fields.size());
            grid.addRows(rows.rows());
            for (int column = 0; column < fields.size(); column++) {
                for (int row = 0; row < rows.rows(); row++) {
                    int fate = random.nextInt(3 * rarity);
                    if (fate == 1)
                        setAwkward(grid, row, column, fields.get(column).type(), random);
                    else if (fate > 1)
                        grid.column(column).copy(row, rows.column(column), fate == 2 ? random.nextInt(row + 1) : row);
                }
            }
            return new Table(fields, roles, grid.takeBatch());
        }
    }

    /// Columns of any type, each with its own share of NULLs and repeats. Their names may or may not be roles.
    static Table arbitrary(Random random) {
        List<Field> fields = new ArrayList<>();
        for (String name : List.of("a", "id", "time", "lon", "lat", "speed", "heading", "b")) {
            Kind kind = Draws.pick(random, List.of(Kind.values()));
            if (name.equals("time") && random.nextBoolean()) kind = Kind.TIMESTAMP;
            if (name.startsWith("l") && random.nextInt(4) > 0)
                kind = Draws.pick(random, List.of(Kind.FLOAT32, Kind.FLOAT64, Kind.DECIMAL));
            ColumnType type =
                    kind == Kind.DECIMAL ? new ColumnType(kind, 18, random.nextInt(19), false) : ColumnType.of(kind);
            if (random.nextInt(8) > 0) fields.add(new Field(name, type));
        }
        int rows = 1 + random.nextInt(random.nextBoolean() ? 3 : 300);
        CellGrid grid = new CellGrid(fields.size());
        grid.addRows(rows);
        for (int column = 0; column < fields.size(); column++) {
            double nulls = Draws.pick(random, List.of(0.0, 0.0, 0.1, 0.9, 1.0));
            double repeats = Draws.pick(random, List.of(0.0, 0.5, 0.97, 1.0));
            long seed = random.nextLong();
            for (int row = 0; row < rows; row++) {
                if (random.nextDouble() >= repeats) seed = random.nextLong();
                if (random.nextDouble() >= nulls)
                    setAwkward(grid, row, column, fields.get(column).type(), new Random(seed));
            }
        }
        Roles roles = Draws.pick(
                random,
                List.of(
                        ROLES,
                        ROLES,
                        ROLES,
                        new Roles(null, null, null, null, null),
                        new Roles("time", "time", new Roles.Position("lon", "lon"), "lat", "lat")));
        return new Table(fields, roles, grid.takeBatch());
    }

    private static void setAwkward(CellGrid grid, int row, int column, ColumnType type, Random random) {
        if (type.isText()) grid.setText(row, column, Draws.text(random));
        else if (type.hasFraction() && random.nextBoolean())
            grid.setNumber(row, column, held(type, AWKWARD_NUMBERS[random.nextInt(AWKWARD_NUMBERS.length)]));
        else grid.setNumber(row, column, Draws.signed(random, type.kind() == Kind.FLOAT32 ? 32 : 64));
    }

    static long held(ColumnType type, double number) {
        return switch (type.kind()) {
            case FLOAT64 -> Double.doubleToLongBits(number);
            case FLOAT32 -> Float.floatToIntBits((float) number);
            default -> Math.round(number * (double) Math.powExact(10L, type.scale()));
        };
    }
}
