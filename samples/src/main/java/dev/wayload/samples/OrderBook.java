package dev.wayload.samples;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.UUID;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/// Invented rides within [CityZones], in the layout of the `orders` recipe and in order of creation, and later
/// deliveries that change some. Their ids are random, and so tell nothing of their day. Equal components give equal
/// bytes.
///
/// @param lifelike whether they follow [TaxiDemand#LIFELIKE]; if not, they come at an even pace from around midtown
public record OrderBook(LocalDate firstDay, int days, int orders, long seed, boolean lifelike) {
    private static final String HEADER =
            "request_id,updated_at,created_at,pickup_lon,pickup_lat,dropoff_lon,dropoff_lat,amount";
    private static final int ROWS_PER_PART = 2_000_000;
    private static final int RECENT_DAYS = 7;

    public OrderBook {
        if (days < 1 || orders < 100) throw new IllegalArgumentException("A book needs a day and 100 orders.");
    }

    public OrderBook(LocalDate firstDay, int days, int orders, long seed) {
        this(firstDay, days, orders, seed, false);
    }

    /// Writes all orders as `000.csv` and so on, and returns those files.
    public List<Path> write(Path folder) throws IOException {
        return write(folder, IntStream.range(0, orders), orders, _ -> 0);
    }

    /// Writes one order for each hundred: half of them are new, and half are changes to those of the last week.
    public List<Path> writeRecent(Path folder) throws IOException {
        int half = orders / 200;
        int stride = Math.max(1, (int) ((long) orders * Math.min(days, RECENT_DAYS) / days / Math.max(1, half)));
        IntStream changed = IntStream.range(0, half).map(back -> orders - 1 - (half - 1 - back) * stride);
        return write(folder, IntStream.concat(changed, IntStream.range(orders, orders + half)), 2L * half, _ -> 1);
    }

    /// Writes all orders again, of which every hundredth has changed since any other delivery.
    public List<Path> writeAgain(Path folder) throws IOException {
        return write(folder, IntStream.range(0, orders), orders, number -> number % 100 == 0 ? 2 : 0);
    }

    private List<Path> write(Path folder, IntStream numbers, long count, IntUnaryOperator changes) throws IOException {
        PrimitiveIterator.OfInt next = numbers.iterator();
        int[] seconds = lifelike ? lifelikeSeconds() : new int[0];
        return CsvParts.write(folder, HEADER, count, ROWS_PER_PART, text -> {
            int number = next.nextInt();
            long second = number < seconds.length
                    ? seconds[number]
                    : (long) number * days * Timetable.SECONDS_PER_DAY / orders;
            append(text, number, second, changes.applyAsInt(number));
        });
    }

    /// When each order is created, counted from the start of the first day.
    private int[] lifelikeSeconds() {
        int[] byHour = TaxiDemand.LIFELIKE.tripsByHour(firstDay, days, orders);
        return IntStream.range(0, byHour.length)
                .flatMap(hour -> IntStream.range(0, byHour[hour])
                        .map(nth -> (int) (3600 * (hour + (double) nth / byHour[hour]))))
                .toArray();
    }

    private void append(StringBuilder text, int number, long second, int changes) {
        Dice dice = new Dice(seed).fork(number);
        Instant created = firstDay.atStartOfDay(ZoneOffset.UTC).toInstant().plusSeconds(second);
        text.append(new UUID(dice.bits(), dice.bits())).append(',');
        text.append(created.plusSeconds(dice.between(300, 3000) + 3600L * changes))
                .append(',');
        text.append(created).append(',');
        appendPlace(text, dice);
        appendPlace(text, dice);
        text.append(BigDecimal.valueOf(dice.between(500, 6000) + 100L * changes, 2))
                .append('\n');
    }

    private void appendPlace(StringBuilder text, Dice dice) {
        if (lifelike) {
            TaxiTrip.Place place = TaxiDemand.LIFELIKE.place(dice);
            appendDegrees(text, place.lon());
            appendDegrees(text, place.lat());
            return;
        }
        // Three in four are near midtown.
        double spread = dice.oneIn(4) ? 0.055 : 0.018;
        appendDegrees(text, CityZones.MIDTOWN_LON + spread * dice.bell());
        appendDegrees(text, CityZones.MIDTOWN_LAT + spread * dice.bell());
    }

    private static void appendDegrees(StringBuilder text, double degrees) {
        text.append(BigDecimal.valueOf(Math.round(degrees * 1e6), 6)).append(',');
    }
}
