package dev.wayload.bench;

import dev.wayload.samples.TaxiMonth;
import dev.wayload.samples.TaxiWeather;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/// The input of the `taxi` race: consecutive months of trips, and their weather.
record TaxiData(TaxiInput input, int months, int trips, long seed) {
    /// April to September: the clocks do not change, so the peers may subtract wall clocks.
    static final int MAX_MONTHS = 6;

    private static final YearMonth FIRST_MONTH = YearMonth.of(2015, 4);
    private static final int FINGERPRINTED_TRIPS = 10_000;

    List<TaxiMonth> eachMonth() {
        return IntStream.range(0, months)
                .mapToObj(i -> new TaxiMonth(FIRST_MONTH.plusMonths(i), trips, seed))
                .toList();
    }

    /// Returns a folder with a file for each month, kept for later races.
    Path folder(Workspace workspace) throws IOException {
        String name = "wayload-taxi-" + months + "x" + trips + input.suffix.replace('.', '-') + "-" + fingerprint();
        return Generated.cached(name, eachMonth(), input::write, workspace);
    }

    Path weather(Workspace workspace) throws IOException {
        return new TaxiWeather(FIRST_MONTH.getYear(), seed).writeCsv(workspace.resolve("weather.csv"));
    }

    /// Changes with the seed and the generator's code, so that no race reuses stale files.
    private String fingerprint() throws IOException {
        var checksum = new CRC32();
        new TaxiMonth(FIRST_MONTH, FINGERPRINTED_TRIPS, seed)
                .write(new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
        return Long.toHexString(checksum.getValue());
    }
}
