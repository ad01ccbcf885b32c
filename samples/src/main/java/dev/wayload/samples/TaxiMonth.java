package dev.wayload.samples;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.zip.GZIPOutputStream;

/// One month of invented yellow taxi trips, in the CSV layout that New York published in 2015.
///
/// A trip takes about 155 bytes, and a real month has some 12 million. Every pickup lies within the month. Equal
/// components give equal bytes in any locale and zone.
public record TaxiMonth(YearMonth month, int trips, long seed, TaxiDemand demand) {
    private static final int SECONDS_PER_HOUR = 3600;
    private static final int GZIP_BUFFER_BYTES = 1 << 16;

    public TaxiMonth {
        if (trips < 1) {
            throw new IllegalArgumentException("A month needs at least one trip, not " + trips + ".");
        }
    }

    public TaxiMonth(YearMonth month, int trips, long seed) {
        this(month, trips, seed, TaxiDemand.PLAIN);
    }

    /// The file's name without its suffix, such as `yellow_tripdata_2015-04`.
    public String name() {
        return "yellow_tripdata_" + month;
    }

    /// Writes `<name>.csv` into `folder`, and returns it.
    public Path writeCsv(Path folder) throws IOException {
        Path file = folder.resolve(name() + ".csv");
        try (OutputStream out = Files.newOutputStream(file)) {
            write(out);
        }
        return file;
    }

    /// Writes `<name>.csv.gz` into `folder`, as one stream at gzip's usual level, and returns it.
    public Path writeGzip(Path folder) throws IOException {
        Path file = folder.resolve(name() + ".csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file), GZIP_BUFFER_BYTES)) {
            write(out);
        }
        return file;
    }

    /// Writes the CSV, and leaves `out` open.
    public void write(OutputStream out) throws IOException {
        var dice = new Dice(seed).fork(month.atDay(1).toEpochDay());
        var csv = new TaxiCsv(month, out);
        int[] tripsByHour = demand.tripsByHour(month.atDay(1), month.lengthOfMonth(), trips);
        for (int hour = 0; hour < tripsByHour.length; hour++) {
            int due = tripsByHour[hour];
            for (int i = 0; i < due; i++) {
                int onTime = (int) (hour * SECONDS_PER_HOUR + (i + dice.fraction()) * SECONDS_PER_HOUR / due);
                csv.write(TaxiTrip.roll(Math.max(0, onTime - lateSeconds(dice)), demand, dice));
            }
        }
        csv.flush();
    }

    /// How long after its pickup a trip took its place in the file: a moment for most, and days for a few.
    private static int lateSeconds(Dice dice) {
        if (dice.oneIn(50)) {
            return dice.below(72 * SECONDS_PER_HOUR);
        }
        return dice.below(dice.oneIn(4) ? 600 : 3);
    }
}
