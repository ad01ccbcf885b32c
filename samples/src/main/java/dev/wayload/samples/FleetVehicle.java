package dev.wayload.samples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/// One vehicle of a [FleetDay]: what it is on every day, and where it has got to on this one.
final class FleetVehicle {
    private static final String UNCLASSIFIED = asBytes(FleetDay.UNCLASSIFIED);
    private static final List<String> TYPES = Stream.of(
                    "Xe tải",
                    "Xe khách",
                    "Xe buýt",
                    "Xe taxi",
                    "Xe container",
                    "Xe hợp đồng",
                    "Xe du lịch",
                    "Xe đầu kéo")
            .map(FleetVehicle::asBytes)
            .toList();
    private static final int UNTYPED = -1;
    private static final int JITTER_SECONDS = 6;

    /// About 3 m.
    private static final double NOISE_DEGREES = 3e-5;

    private final String id;
    private final Tracker tracker;
    private final int delaySeconds;
    private final Town home;
    private final int type;
    private final boolean changesType;

    /// Some devices repeat their last fix while the vehicle stands; the others keep measuring, and wander.
    private final boolean wanders;

    private final Drive drive;
    private boolean moving;

    /// @param lasting the same on every day
    FleetVehicle(Dice lasting, Dice today) {
        id = Base64.getEncoder()
                .encodeToString(ByteBuffer.allocate(16)
                        .putLong(lasting.bits())
                        .putLong(lasting.bits())
                        .array());
        tracker = Tracker.roll(lasting);
        delaySeconds = tracker.delaySeconds(lasting);
        home = Town.pick(Town.VIETNAM, lasting);
        type = lasting.below(5) < 3 ? lasting.below(TYPES.size()) : UNTYPED;
        changesType = lasting.oneIn(50);
        wanders = lasting.oneIn(2);
        drive = new Drive(home, today.oneIn(20) ? Town.pick(Town.VIETNAM, today) : home, today);
        moving = today.oneIn(2);
    }

    String id() {
        return id;
    }

    /// Lets `periodSeconds` pass, and appends the row that arrives at `epochSecond`, with one char for each byte.
    void appendPing(StringBuilder text, long epochSecond, double periodSeconds, Dice dice) {
        moving ^= dice.oneIn(6);
        int speed = moving ? 3 + dice.below(35) + dice.below(35) : 0;
        if (moving) {
            drive.advance(speed, periodSeconds, dice);
            if (drive.arrived()) {
                drive.headFor(home, dice);
            }
        }
        double noise = !moving && wanders ? NOISE_DEGREES : 0;
        long time = epochSecond - delaySeconds - dice.below(Math.clamp((long) periodSeconds, 1, JITTER_SECONDS));
        text.append(id).append(',').append(time).append(',').append(speed).append(".0,");
        tracker.appendDegrees(text, blur(drive.lon(), noise, dice));
        tracker.appendDegrees(text.append(','), blur(drive.lat(), noise, dice));
        tracker.appendHeading(text.append(','), drive.heading());
        text.append(',').append(typeAt(time, dice)).append('\n');
    }

    private static double blur(double degrees, double noise, Dice dice) {
        return noise == 0 ? degrees : degrees + noise * dice.bell();
    }

    private String typeAt(long time, Dice dice) {
        if (type == UNTYPED || !dice.oneIn(5)) {
            return UNCLASSIFIED;
        }
        long changes = changesType ? time / Timetable.SECONDS_PER_DAY : 0;
        return TYPES.get(Math.floorMod(type + changes, TYPES.size()));
    }

    /// Keeps the rows' builder at a byte for each char, which spares encoding them.
    private static String asBytes(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
