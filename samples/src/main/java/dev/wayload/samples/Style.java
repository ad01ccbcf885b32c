package dev.wayload.samples;

/// How the departures in a body file are spelled. Every style yields the same rows, so a loader that is fast or
/// right on only one spelling shows up.
public enum Style {
    /// As the API sends them: one line, no spaces.
    COMPACT,
    /// With each departure's keys in alphabetical order.
    REORDERED,
    /// With the fields that later versions of the API added, some of them nested.
    EXTRA_FIELDS,
    /// Indented, one field to a line.
    PRETTY
}
