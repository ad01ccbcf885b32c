package dev.wayload.samples;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;

/// The pings that a provider receives from all over Germany on one day (UTC), in the layout of the `gps-pings` recipe
/// and in order of receipt.
///
/// A session is one invented drive. One in four goes to another town, and as those are long, they send most of the
/// pings. Equal components give equal bytes.
public record PingDay(LocalDate day, int pings, long seed) {
    /// The busiest first.
    public static final List<Town> TOWNS = List.of(
            new Town("Berlin", 13.40, 52.52, 12),
            new Town("Hamburg", 9.99, 53.55, 9),
            new Town("Munich", 11.58, 48.14, 9),
            new Town("Frankfurt", 8.68, 50.11, 8),
            new Town("Stuttgart", 9.18, 48.78, 8),
            new Town("Cologne", 6.96, 50.94, 7),
            new Town("Essen", 7.01, 51.46, 7),
            new Town("Dortmund", 7.47, 51.51, 6),
            new Town("Mannheim", 8.47, 49.49, 5),
            new Town("Hanover", 9.73, 52.37, 5),
            new Town("Nuremberg", 11.08, 49.45, 5),
            new Town("Leipzig", 12.37, 51.34, 4),
            new Town("Bremen", 8.80, 53.08, 4),
            new Town("Dresden", 13.74, 51.05, 4),
            new Town("Bielefeld", 8.53, 52.02, 4),
            new Town("Karlsruhe", 8.40, 49.01, 3),
            new Town("Münster", 7.63, 51.96, 3),
            new Town("Saarbrücken", 7.00, 49.24, 3),
            new Town("Augsburg", 10.90, 48.37, 3),
            new Town("Freiburg", 7.85, 48.00, 2),
            new Town("Kassel", 9.50, 51.31, 2),
            new Town("Erfurt", 11.03, 50.98, 2),
            new Town("Magdeburg", 11.63, 52.13, 2),
            new Town("Kiel", 10.12, 54.32, 2),
            new Town("Regensburg", 12.10, 49.01, 2),
            new Town("Würzburg", 9.95, 49.79, 2),
            new Town("Koblenz", 7.59, 50.36, 2),
            new Town("Rostock", 12.10, 54.09, 1));

    /// A little short of a day, so that even the slowest of the last pings is received before midnight.
    private static final int SENDING_SECONDS = Timetable.SECONDS_PER_DAY - 2 * PingSession.LONGEST_LATENCY_SECONDS;

    public PingDay {
        if (pings < 1) {
            throw new IllegalArgumentException("A day needs at least one ping, not " + pings + ".");
        }
    }

    /// Writes `<day>/000.csv` into `folder`, and returns it.
    public List<Path> write(Path folder) throws IOException {
        return CsvParts.write(folder.resolve(day.toString()), PingSession.HEADER, pings, pings, new Receipts(this));
    }

    /// Keeps the same number of sessions going: where one ends, the next begins.
    private static final class Receipts implements CsvParts.Rows {
        private final Dice dice;
        private final List<String> times;
        private final PingSession[] sessions;
        private final Timetable timetable;

        Receipts(PingDay of) {
            dice = new Dice(of.seed).fork(of.day.toEpochDay());
            Instant midnight = of.day.atStartOfDay(ZoneOffset.UTC).toInstant();
            times = IntStream.range(0, Timetable.SECONDS_PER_DAY)
                    .mapToObj(second -> midnight.plusSeconds(second).toString())
                    .toList();
            sessions = new PingSession[Math.ceilDiv(of.pings, SENDING_SECONDS / PingSession.PERIOD_SECONDS)];
            timetable = new Timetable(sessions.length);
            for (int number = 0; number < sessions.length; number++) {
                sessions[number] = new PingSession(dice.below(PingSession.PERIOD_SECONDS), dice);
                timetable.book(number, sessions[number].rollReceipt(dice));
            }
        }

        @Override
        public void appendNext(StringBuilder text) {
            int number = timetable.next();
            PingSession session = sessions[number];
            session.appendPing(text, times.get(session.second()), times.get(timetable.second()));
            sessions[number] = session.driveOn(dice) ? session : new PingSession(session.second(), dice);
            timetable.book(number, sessions[number].rollReceipt(dice));
        }
    }
}
