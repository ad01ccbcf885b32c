package dev.wayload.samples;

import static java.time.ZoneOffset.UTC;
import static java.time.format.DateTimeFormatter.BASIC_ISO_DATE;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;

/// One day of a crawler that asks a transit API for every station's departures about every five minutes.
///
/// Each request leaves `<yyyyMMdd>/<station>/<epoch seconds>_body.json` and `..._meta.json`. A station gives 576
/// files and about 8,300 departures; Munich's 468 give 270,000 files and 3.9 million departures.
///
/// Equal components give equal bytes in any locale and zone. Days of one seed share their routes and stations, and
/// a day with fewer stations is the beginning of one with more.
///
/// @param rushHours whether delays depend on the route and the time of day
public record TransitDay(LocalDate date, int stations, long seed, Style style, boolean rushHours) {
    public TransitDay {
        if (stations < 1) {
            throw new IllegalArgumentException("A day needs at least one station, not " + stations + ".");
        }
    }

    public TransitDay(LocalDate date, int stations, long seed) {
        this(date, stations, seed, Style.COMPACT);
    }

    public TransitDay(LocalDate date, int stations, long seed, Style style) {
        this(date, stations, seed, style, false);
    }

    public TransitDay withRushHours() {
        return new TransitDay(date, stations, seed, style, true);
    }

    public TransitDay withStyle(Style newStyle) {
        return new TransitDay(date, stations, seed, newStyle, rushHours);
    }

    /// The day as `yyyyMMdd`: its top folder, and by custom the name of its archive.
    public String name() {
        return BASIC_ISO_DATE.format(date);
    }

    /// Streams the day into a zstd-compressed tar file, replacing any file of that name.
    public Totals writeArchive(Path tarZst) throws IOException {
        try (var archive =
                new TarZstWriter(tarZst, date.plusDays(1).atStartOfDay(UTC).toInstant())) {
            return forEachFile(archive);
        }
    }

    /// Hands over the files station by station, in time order, each body before its meta file.
    public Totals forEachFile(FileSink sink) throws IOException {
        var city = new City(new Dice(seed));
        var dayDice = new Dice(seed).fork(date.toEpochDay());
        long midnight = date.atStartOfDay(UTC).toEpochSecond();
        Totals totals = Totals.ZERO;
        for (int i = 0; i < stations; i++) {
            var crawler = new StationCrawler(city.nextStation(), midnight, style, rushHours, dayDice.fork(i));
            totals = totals.plus(crawler.crawlInto(name(), sink));
        }
        return totals;
    }
}
