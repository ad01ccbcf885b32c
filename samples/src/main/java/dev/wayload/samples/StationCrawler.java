package dev.wayload.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;

/// Polls one station for one day. No roll of the dice depends on the style, which keeps the rows the same in all.
final class StationCrawler {
    private static final int DAY_SECONDS = 24 * 60 * 60;
    private static final int POLL_INTERVAL_SECONDS = 300;
    private static final int LONGEST_LAG_SECONDS = 4;
    private static final int POLLS_PER_ERROR = 250;
    private static final int POLLS_PER_EMPTY_LIST = 200;

    // With the failed and empty polls this averages 29 departures, as the real archives do.
    private static final int SHORTEST_LIST = 20;
    private static final int LONGEST_LIST = 38;

    private final Station station;
    private final long midnight;
    private final Dice dice;
    private final DepartureBoard board;
    private final BodyWriter bodyWriter;

    StationCrawler(Station station, long midnight, Style style, boolean rushHours, Dice dice) {
        this.station = station;
        this.midnight = midnight;
        this.dice = dice;
        this.board = new DepartureBoard(station, midnight, rushHours, dice);
        this.bodyWriter = new BodyWriter(style);
    }

    Totals crawlInto(String dayFolder, FileSink sink) throws IOException {
        Totals totals = Totals.ZERO;
        int offset = dice.below(POLL_INTERVAL_SECONDS - LONGEST_LAG_SECONDS);
        for (int second = offset; second < DAY_SECONDS; second += POLL_INTERVAL_SECONDS) {
            long now = midnight + second + dice.between(0, LONGEST_LAG_SECONDS);
            Reply reply = poll(now);
            byte[] body = reply.body().getBytes(UTF_8);
            byte[] meta = MetaWriter.write(station, now, reply, dice).getBytes(UTF_8);
            String stem = dayFolder + "/" + station.globalId() + "/" + now;
            sink.accept(stem + "_body.json", body);
            sink.accept(stem + "_meta.json", meta);
            totals = totals.plus(new Totals(
                    reply.departures().size(),
                    reply.departures().stream()
                            .mapToLong(Departure::delayMinutes)
                            .sum(),
                    1,
                    reply.failed() ? 1 : 0,
                    (long) body.length + meta.length));
        }
        return totals;
    }

    private Reply poll(long now) {
        if (dice.oneIn(POLLS_PER_ERROR)) {
            return dice.pick(Reply.FAILURES);
        }
        List<Departure> departures =
                dice.oneIn(POLLS_PER_EMPTY_LIST) ? List.of() : board.at(now, dice.between(SHORTEST_LIST, LONGEST_LIST));
        return Reply.success(bodyWriter.write(departures), departures);
    }
}
