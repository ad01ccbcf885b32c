package dev.wayload.samples;

/// What was generated, and so what a loader must find.
///
/// @param departures the records in all body files
/// @param delayInMinutes the sum of that field over the departures that have it
/// @param requests the meta files; each has one body file beside it
/// @param errorBodies the body files that hold an HTML page or a JSON error object; `[]` is no error
/// @param uncompressedBytes the size of all files, without an archive's headers and padding
public record Totals(long departures, long delayInMinutes, long requests, long errorBodies, long uncompressedBytes) {
    public static final Totals ZERO = new Totals(0, 0, 0, 0, 0);

    public Totals plus(Totals other) {
        return new Totals(
                departures + other.departures,
                delayInMinutes + other.delayInMinutes,
                requests + other.requests,
                errorBodies + other.errorBodies,
                uncompressedBytes + other.uncompressedBytes);
    }
}
