package dev.wayload.samples;

import java.util.HexFormat;

/// One drive of a [PingDay], within a town or to another.
final class PingSession {
    static final String HEADER = "session_id,latitude,longitude,time_sent,time_received,speed,heading,hdop";
    static final int PERIOD_SECONDS = 10;
    static final int LONGEST_LATENCY_SECONDS = 120;
    private static final int MICRODEGREES = 1_000_000;

    private final String id;
    private final Drive drive;
    private final int cruiseKmh;
    private int second;
    private int speedKmh;
    private int hdop;

    /// @param second of the day, at which it sends its first ping
    PingSession(int second, Dice dice) {
        this.second = second;
        id = HexFormat.of().toHexDigits(dice.bits());
        Town from = Town.pick(PingDay.TOWNS, dice);
        Town to = dice.oneIn(4) ? Town.pick(PingDay.TOWNS, dice) : from;
        drive = new Drive(from, to, dice);
        cruiseKmh = to.equals(from) ? dice.between(20, 50) : dice.between(80, 140);
        hdop = dice.between(6, 20);
    }

    /// When the current ping is sent.
    int second() {
        return second;
    }

    /// When it reaches the server: within moments, unless the signal is lost for a while.
    int rollReceipt(Dice dice) {
        return second + dice.below(dice.oneIn(200) ? LONGEST_LATENCY_SECONDS : 4);
    }

    void appendPing(StringBuilder text, String sent, String received) {
        text.append(id);
        appendDegrees(text.append(','), drive.lat());
        appendDegrees(text.append(','), drive.lon());
        text.append(',').append(sent).append(',').append(received).append(',').append(speedKmh);
        text.append(',').append((int) drive.heading()).append(',').append(hdop).append('\n');
    }

    /// Moves on to the next ping, and returns whether there is one.
    boolean driveOn(Dice dice) {
        second += PERIOD_SECONDS;
        if (drive.arrived()) {
            return false;
        }
        speedKmh = Math.max(0, speedKmh + (cruiseKmh - speedKmh) / 4 + dice.between(-8, 8));
        hdop = dice.oneIn(20) ? dice.between(6, 20) : hdop;
        drive.advance(speedKmh, PERIOD_SECONDS, dice);
        return true;
    }

    /// With six places. Germany lies north and east of zero.
    private static void appendDegrees(StringBuilder text, double degrees) {
        long micro = Math.round(degrees * MICRODEGREES);
        text.append(micro / MICRODEGREES);
        int point = text.length();
        text.append(MICRODEGREES + micro % MICRODEGREES).setCharAt(point, '.');
    }
}
