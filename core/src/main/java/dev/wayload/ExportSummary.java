package dev.wayload;

/// What an export wrote.
///
/// @param bytes the size of the file
/// @param alteredCells the values and column names that [CsvText#GUARDED] changed
public record ExportSummary(long rows, long bytes, long alteredCells) {}
