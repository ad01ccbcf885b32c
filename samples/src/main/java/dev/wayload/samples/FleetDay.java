package dev.wayload.samples;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/// The pings that reach an invented Vietnamese fleet's server on one day, in HANEL's layout and in order of arrival.
///
/// Every vehicle reports all day, at a pace of its own. Three in eight are hours late, so their first rows belong to
/// the day before. Days with the same seed have the same vehicles, and equal components give equal bytes.
public record FleetDay(LocalDate day, int vehicles, long pings, int rowsPerPart, long seed) {
    public static final ZoneId ZONE = ZoneId.of("Asia/Ho_Chi_Minh");

    /// The type on most pings, which says that none is known.
    public static final String UNCLASSIFIED = "Xe chưa phân loại";

    /// What HANEL's files hold.
    public static final int USUAL_ROWS_PER_PART = 10_000_000;

    private static final String HEADER = "vehicle,datetime,speed,x,y,heading,VehicleType";

    public FleetDay {
        if (vehicles < 1 || pings < vehicles || rowsPerPart < 1) {
            throw new IllegalArgumentException(
                    "A day needs a vehicle, a ping for each vehicle, and a row in each part.");
        }
    }

    public FleetDay(LocalDate day, int vehicles, long pings, long seed) {
        this(day, vehicles, pings, USUAL_ROWS_PER_PART, seed);
    }

    /// Writes `<day>/000.csv` and the further parts into `folder`, and returns them.
    public List<Path> write(Path folder) throws IOException {
        return CsvParts.write(folder.resolve(day.toString()), HEADER, pings, rowsPerPart, new Arrivals(this));
    }

    /// What the column `vehicle` calls the vehicle with this number, counted from 0.
    public String sourceId(int vehicle) {
        return vehicle(vehicle, new Dice(seed)).id();
    }

    private FleetVehicle vehicle(int number, Dice today) {
        return new FleetVehicle(new Dice(seed).fork(number), today);
    }

    private static final class Arrivals implements CsvParts.Rows {
        private final Dice dice;
        private final long midnight;
        private final Timetable timetable;
        private final Sender[] senders;

        Arrivals(FleetDay fleet) {
            dice = new Dice(~fleet.seed).fork(fleet.day.toEpochDay());
            midnight = fleet.day.atStartOfDay(ZONE).toEpochSecond();
            timetable = new Timetable(fleet.vehicles);
            senders = new Sender[fleet.vehicles];
            long left = fleet.pings;
            for (int number = 0; number < senders.length; number++) {
                long quota = quota(left, senders.length - number);
                left -= quota;
                senders[number] = new Sender(fleet.vehicle(number, dice), quota, dice.fraction());
                timetable.book(number, senders[number].dueSecond());
            }
        }

        /// From a third of an even share to five thirds, and always leaving a ping for each of the others.
        private long quota(long pings, int vehicles) {
            long uneven = Math.round((1 + 4 * dice.fraction()) / 3 * pings / vehicles);
            return vehicles == 1 ? pings : Math.clamp(uneven, 1, pings - vehicles + 1);
        }

        @Override
        public void appendNext(StringBuilder text) {
            int number = timetable.next();
            Sender sender = senders[number];
            sender.vehicle.appendPing(text, midnight + timetable.second(), sender.periodSeconds(), dice);
            if (++sender.sent < sender.quota) {
                timetable.book(number, sender.dueSecond());
            }
        }
    }

    private static final class Sender {
        final FleetVehicle vehicle;
        final long quota;
        final double phase;
        long sent;

        Sender(FleetVehicle vehicle, long quota, double phase) {
            this.vehicle = vehicle;
            this.quota = quota;
            this.phase = phase;
        }

        double periodSeconds() {
            return (double) Timetable.SECONDS_PER_DAY / quota;
        }

        long dueSecond() {
            return (long) ((sent + phase) * periodSeconds());
        }
    }
}
