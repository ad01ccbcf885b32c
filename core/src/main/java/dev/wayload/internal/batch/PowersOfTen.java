package dev.wayload.internal.batch;

import java.util.Arrays;

/// The powers of ten that fit a `long`, from a table, since hot loops need them. Each is exact as a `double` too.
public final class PowersOfTen {
    /// The exponents run from 0 to one below this.
    public static final int COUNT = 19;

    private static final long[] POWERS = new long[COUNT];

    static {
        Arrays.setAll(POWERS, exponent -> Math.powExact(10L, exponent));
    }

    private PowersOfTen() {}

    public static long of(int exponent) {
        return POWERS[exponent];
    }
}
