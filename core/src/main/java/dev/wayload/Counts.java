package dev.wayload;

import java.util.Collection;

/// What became of the records of one table: each that was read is in exactly one of these counts.

public record Counts(long loaded, long filtered, long duplicate, long rejected) {
    public static final Counts ZERO = new Counts(0, 0, 0, 0);

    public long read() {
        return loaded + filtered + duplicate + rejected;
    }

    public Counts plus(Counts other) {
        return new Counts(
                loaded + other.loaded,
                filtered + other.filtered,
                duplicate + other.duplicate,
                rejected + other.rejected);
    }

    /// What to add when rows that were counted as loaded lose to others of their key.
    public static Counts becomingDuplicates(long rows) {
        return new Counts(-rows, 0, rows, 0);
    }

    public static Counts sum(Collection<Counts> all) {
        Counts sum = ZERO;
        for (Counts counts : all) sum = sum.plus(counts);
        return sum;
    }
}
