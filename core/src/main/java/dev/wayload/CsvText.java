package dev.wayload;

/// What an export to CSV or TSV does with text that a spreadsheet would run as a formula, such as `=1+1`.
public enum CsvText {
    /// Puts an apostrophe before it, and counts it in [ExportSummary#alteredCells]. Numbers such as `-5` stay.
    GUARDED,
    /// Writes it as it is, for a file that a program reads.
    EXACT
}
