package dev.wayload;

/// A change that a server's table, as it was defined, makes to values of one of its columns.
public record Adjustment(String table, String column, Kind kind) {
    public enum Kind {
        /// The column cannot hold NULL, and took its default.
        DEFAULTED,
        /// The column keeps fewer digits.
        ROUNDED,
        /// The column's time zone skips the wall clock's reading, so it shows a later one.
        SKIPPED_TIME,
        /// The value is stored whole, but searches miss it: a text is too long for its field, or a time out of range.
        UNSEARCHABLE,
        /// The point is left out, since its coordinates are not on the earth.
        OFF_THE_EARTH
    }
}
