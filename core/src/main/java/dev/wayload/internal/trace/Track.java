package dev.wayload.internal.trace;

import dev.wayload.internal.geo.Region;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The pings of one trace, as lines that do not cross the antimeridian.
final class Track {
    private static final double ANTIMERIDIAN = 180;

    record Fix(double lon, double lat, @Nullable Instant time) {}

    /// Each has two fixes or more, unless the whole trace has one.
    final List<List<Fix>> lines = new ArrayList<>();

    long pings;

    @Nullable
    Instant firstAt;

    @Nullable
    Instant lastAt;

    /// Takes the next ping in time. One without a position counts, but is not drawn.
    void add(Fix fix) {
        pings++;
        if (firstAt == null) firstAt = fix.time;
        if (fix.time != null) lastAt = fix.time;
        if (!Region.isOnEarth(fix.lon, fix.lat)) return;
        if (lines.isEmpty()) lines.add(new ArrayList<>());
        else cutBetween(lines.getLast().getLast(), fix);
        lines.getLast().add(fix);
    }

    /// A vehicle takes the shorter way round. If that crosses, one line ends there and the next begins.
    private void cutBetween(Fix from, Fix to) {
        if (Math.abs(to.lon - from.lon) <= ANTIMERIDIAN) return;
        double edge = Math.copySign(ANTIMERIDIAN, from.lon);
        double before = Math.abs(edge - from.lon);
        double share = before == 0 ? 0 : before / (before + Math.abs(edge + to.lon));
        double lat = Math.clamp(
                from.lat + share * (to.lat - from.lat), Math.min(from.lat, to.lat), Math.max(from.lat, to.lat));
        Instant time = from.time == null || to.time == null
                ? null
                : from.time.plus(Math.round(share * from.time.until(to.time, ChronoUnit.MICROS)), ChronoUnit.MICROS);
        lines.getLast().add(new Fix(edge, lat, time));
        lines.add(new ArrayList<>(List.of(new Fix(-edge, lat, time))));
    }
}
