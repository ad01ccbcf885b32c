package dev.wayload.internal.guess;

/// How a CSV file is written, as far as a recipe may have to say it.
///
/// @param byPosition whether there is no header, or none whose names tell the fields apart
/// @param skip the lines at the top that a run could not pass over by itself
record CsvDialect(char separator, char escape, boolean byPosition, int skip) {
    /// For files of other formats.
    static final CsvDialect NONE = new CsvDialect(',', '"', false, 0);
}
