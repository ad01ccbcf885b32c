package dev.wayload.internal.codec;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.codec.Grid.Print;
import dev.wayload.internal.codec.Grid.Spacing;
import java.util.ArrayList;
import java.util.List;

/// Lists the grids that a column's values may lie on. A block names a grid by its place in the list. The first holds
/// every value.
final class Grids {
    /// Points to the degree: minutes with three, four and five places as in NMEA and AIS, thousandths of a second, the
    /// 30,000ths of a minute of some trackers, and semicircles.
    private static final double[] PER_DEGREE = {60_000, 600_000, 6_000_000, 3_600_000, 1_800_000, 0x1p31 / 180};
    /// The places to which positions in a float column may have been printed.
    private static final int[] USUAL_PLACES = {6, 7, 8, 10};

    private static final int MOST_PLACES = 13;
    private static final int FLOAT_PLACES = 6;
    private static final int MOST_ZEROS = 9;

    private Grids() {}

    static List<Grid> of(ColumnType type, boolean degrees) {
        List<Grid> grids = new ArrayList<>();
        if (type.isFloat()) addForFloats(grids, type, degrees);
        else {
            double perUnit = (double) power(type.storedScale());
            for (int zeros = 0; zeros <= MOST_ZEROS; zeros++)
                grids.add(
                        new Grid(type, Spacing.EVEN, perUnit / (double) power(zeros), Print.MULTIPLIED, power(zeros)));
            if (degrees) addPrinted(grids, type, type.scale());
        }
        return List.copyOf(grids);
    }

    private static void addForFloats(List<Grid> grids, ColumnType type, boolean degrees) {
        boolean wide = type.kind() == ColumnType.Kind.FLOAT64;
        grids.add(new Grid(type, wide ? Spacing.FLOAT64 : Spacing.FLOAT32, 1, Print.BITS, 1));
        for (int places = 0; places <= MOST_PLACES; places++) {
            double perUnit = (double) power(places);
            grids.add(new Grid(type, Spacing.EVEN, perUnit, Print.EXACT, 1));
        }
        if (wide) {
            for (int places = 1; places <= FLOAT_PLACES; places++)
                grids.add(new Grid(type, Spacing.EVEN, (double) power(places), Print.NARROWED, 1));
            grids.add(new Grid(type, Spacing.FLOAT32, 1, Print.EXACT, 1));
            grids.add(new Grid(type, Spacing.FLOAT32, 1, Print.SHORTEST, power(10)));
        }
        if (!degrees) return;
        for (double perDegree : PER_DEGREE) grids.add(new Grid(type, Spacing.EVEN, perDegree, Print.EXACT, 1));
        if (wide) for (int places : USUAL_PLACES) addPrinted(grids, type, places);
    }

    private static void addPrinted(List<Grid> grids, ColumnType type, int places) {
        long factor = power(places);
        grids.add(new Grid(type, Spacing.FLOAT32, 1, Print.ROUNDED, factor));
        grids.add(new Grid(type, Spacing.FLOAT32, 1, Print.SHORTEST, factor));
        for (double perDegree : PER_DEGREE) {
            if (perDegree >= (double) factor) continue;
            grids.add(new Grid(type, Spacing.EVEN, perDegree, Print.ROUNDED, factor));
            grids.add(new Grid(type, Spacing.EVEN, perDegree, Print.TRUNCATED, factor));
        }
    }

    private static long power(int places) {
        return Math.powExact(10L, places);
    }
}
