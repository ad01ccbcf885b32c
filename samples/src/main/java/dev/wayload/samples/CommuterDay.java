package dev.wayload.samples;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;

/// Drives like those of a [PingDay], in the same layout, but most begin in the rush hours and each is written whole.
/// Equal components give equal bytes.
public record CommuterDay(LocalDate day, int drives, long seed) {
    /// How many drives begin in each hour in UTC, relative to the others.
    private static final int[] STARTS = {
        1, 1, 2, 6, 14, 26, 24, 13, 9, 9, 10, 10, 11, 15, 22, 26, 19, 12, 8, 6, 4, 3, 2, 1
    };

    private static final List<Integer> HOURS =
            IntStream.range(0, STARTS.length).boxed().toList();

    /// Writes `<day>.csv` into `folder`, and returns it.
    public Path writeCsv(Path folder) throws IOException {
        Dice dice = new Dice(seed).fork(day.toEpochDay());
        Path file = folder.resolve(day + ".csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.append(PingSession.HEADER).append('\n');
            for (int drive = 0; drive < drives; drive++) out.append(rollDrive(dice));
        }
        return file;
    }

    private StringBuilder rollDrive(Dice dice) {
        Instant midnight = day.atStartOfDay(ZoneOffset.UTC).toInstant();
        var session = new PingSession(3600 * dice.pick(HOURS, hour -> STARTS[hour]) + dice.below(3600), dice);
        var text = new StringBuilder();
        do {
            session.appendPing(
                    text,
                    midnight.plusSeconds(session.second()).toString(),
                    midnight.plusSeconds(session.rollReceipt(dice)).toString());
        } while (session.driveOn(dice));
        return text;
    }
}
