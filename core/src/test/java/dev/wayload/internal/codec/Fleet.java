package dev.wayload.internal.codec;

import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema.Field;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/// Vehicles that drive round one winding road, stop now and then, and report at a steady rate. The stored sample blocks
/// hold these rows, so what a seed gives must not change.
///
/// @param devices taken in turn by the vehicles
record Fleet(ColumnType degrees, List<Device> devices, double lon, double lat, int gapSeconds) {
    private static final double METRES_PER_DEGREE = 111_320;
    private static final double RADIUS_METRES = 900;

    /// How a position is cut short and written down.
    enum Device {
        UNROUNDED(degrees -> degrees),
        SIX_PLACES(degrees -> Math.rint(degrees * 1e6) / 1e6),
        FLOAT(degrees -> (float) degrees),
        FOUR_PLACES_IN_A_FLOAT(degrees -> (float) (Math.rint(degrees * 1e4) / 1e4)),
        PRINTED_FLOAT(degrees -> Double.parseDouble(Float.toString((float) degrees))),
        MINUTES(degrees -> Math.rint(Math.rint(degrees * 600_000) / 600_000 * 1e10) / 1e10),
        CUT_MINUTES(degrees -> (double) (long) (Math.rint(degrees * 600_000) * 5 / 3) / 1e6);

        @SuppressWarnings("ImmutableEnumChecker") // the functions have no state
        private final DoubleUnaryOperator report;

        Device(DoubleUnaryOperator report) {
            this.report = report;
        }
    }

    Tables.Table drive(Random random, int vehicles, int pings) {
        List<Field> fields = List.of(
                field("id", Kind.STRING),
                field("time", Kind.TIMESTAMP),
                new Field("lon", degrees),
                new Field("lat", degrees),
                field("speed", Kind.FLOAT64),
                field("heading", Kind.UINT16),
                field("received", Kind.TIMESTAMP),
                field("satellites", Kind.UINT8),
                field("_input", Kind.INT32));
        CellGrid grid = new CellGrid(fields.size());
        for (int vehicle = 0; vehicle < vehicles; vehicle++) addTrace(grid, random, vehicle, pings);
        return new Tables.Table(fields, Tables.ROLES, grid.takeBatch());
    }

    private void addTrace(CellGrid grid, Random random, int vehicle, int pings) {
        DoubleUnaryOperator report = devices.get(vehicle % devices.size()).report;
        long time = 1_600_000_000L + random.nextInt(86_400);
        double angle = random.nextDouble() * 7;
        double speed = 0;
        for (int ping = 0; ping < pings; ping++) {
            int gap = gapSeconds + (random.nextInt(20) == 0 ? random.nextInt(1 + gapSeconds * 2) : 0);
            time += gap;
            speed = Math.clamp(speed + random.nextGaussian() * Math.sqrt(gap), 0, 20);
            angle += speed * gap / RADIUS_METRES;
            double noise = speed == 0 && random.nextInt(4) > 0 ? 0 : 0.3;
            double east = east(angle) + random.nextGaussian() * noise;
            double north = north(angle) + random.nextGaussian() * noise;
            double x = lon + east / METRES_PER_DEGREE / Math.max(StrictMath.cos(Math.toRadians(lat)), 0.01);
            double y = Math.clamp(lat + north / METRES_PER_DEGREE, -90, 90);
            double heading = StrictMath.atan2(east(angle + 0.001) - east(angle), north(angle + 0.001) - north(angle));
            int row = grid.addRow();
            grid.setText(row, 0, "bus-" + vehicle);
            grid.setNumber(row, 1, time * 1000);
            grid.setNumber(row, 2, Tables.held(degrees, report.applyAsDouble(Math.IEEEremainder(x, 360))));
            grid.setNumber(row, 3, Tables.held(degrees, report.applyAsDouble(y)));
            grid.setNumber(row, 4, Double.doubleToLongBits(Math.rint(speed * 36) / 10));
            grid.setNumber(row, 5, Math.floorMod(Math.round(Math.toDegrees(heading)), 360));
            grid.setNumber(row, 6, (time + random.nextInt(2)) * 1000);
            if (vehicle % 3 > 0) grid.setNumber(row, 7, 7 + random.nextInt(2));
            grid.setNumber(row, 8, 1 + vehicle / 4);
        }
    }

    private static double east(double angle) {
        return RADIUS_METRES * (StrictMath.cos(angle) + StrictMath.sin(3 * angle) / 9);
    }

    private static double north(double angle) {
        return RADIUS_METRES * StrictMath.sin(angle);
    }

    private static Field field(String name, Kind kind) {
        return new Field(name, ColumnType.of(kind));
    }
}
