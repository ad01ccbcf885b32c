package dev.wayload.samples;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.IntStream;

/// Spells trips as the city's files of 2015 do: CRLF, `.50` for a distance but `0.5` for money, and coordinates with
/// far more digits than they hold.
final class TaxiCsv {
    private static final String HEADER = "VendorID,tpep_pickup_datetime,tpep_dropoff_datetime,passenger_count,"
            + "trip_distance,pickup_longitude,pickup_latitude,RateCodeID,store_and_fwd_flag,dropoff_longitude,"
            + "dropoff_latitude,payment_type,fare_amount,extra,mta_tax,tip_amount,tolls_amount,"
            + "improvement_surcharge,total_amount\r\n";

    private static final int FLUSH_CHARS = 1 << 16;
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int COORDINATE_DECIMALS = 15;
    private static final double COORDINATE_UNITS = 1e15;

    private final StringBuilder text = new StringBuilder(HEADER);
    private final OutputStream out;

    /// The month's days, and the next one for trips that end after midnight.
    private final List<String> days;

    TaxiCsv(YearMonth month, OutputStream out) {
        this.out = out;
        days = IntStream.rangeClosed(0, month.lengthOfMonth())
                .mapToObj(day -> month.atDay(1).plusDays(day).toString())
                .toList();
    }

    void write(TaxiTrip trip) throws IOException {
        TaxiBill bill = trip.bill();
        text.append(trip.vendor());
        time(trip.pickupSecond());
        time(trip.pickupSecond() + trip.seconds());
        field().append(trip.passengers());
        distance(trip.centimiles());
        coordinate(trip.from().lon());
        coordinate(trip.from().lat());
        field().append(bill.rateCode());
        field().append(trip.storedAndForwarded() ? 'Y' : 'N');
        coordinate(trip.to().lon());
        coordinate(trip.to().lat());
        field().append(bill.payment());
        money(bill.fare());
        money(bill.extra());
        money(TaxiBill.MTA_TAX);
        money(bill.tip());
        money(bill.tolls());
        money(TaxiBill.IMPROVEMENT_SURCHARGE);
        money(bill.total());
        text.append("\r\n");
        if (text.length() >= FLUSH_CHARS) {
            flush();
        }
    }

    void flush() throws IOException {
        out.write(text.toString().getBytes(US_ASCII));
        text.setLength(0);
    }

    private StringBuilder field() {
        return text.append(',');
    }

    private void time(int second) {
        field().append(days.get(second / SECONDS_PER_DAY));
        digitsAfter(' ', second / 3600 % 24, 2);
        digitsAfter(':', second / 60 % 60, 2);
        digitsAfter(':', second % 60, 2);
    }

    private void distance(int centimiles) {
        field().append(centimiles < 100 ? "" : Integer.toString(centimiles / 100));
        digitsAfter('.', centimiles % 100, 2);
    }

    private void money(int cents) {
        field().append(cents / 100);
        shortFraction(cents % 100, 2);
    }

    /// Seventeen significant digits, which read back as a double give exactly the float.
    private void coordinate(float degrees) {
        double size = Math.abs(degrees);
        field().append((int) degrees);
        shortFraction(Math.round((size - (int) size) * COORDINATE_UNITS), COORDINATE_DECIMALS);
    }

    /// Without trailing zeros, and nothing at all for 0.
    private void shortFraction(long fraction, int decimals) {
        if (fraction == 0) {
            return;
        }
        digitsAfter('.', fraction, decimals);
        while (text.charAt(text.length() - 1) == '0') {
            text.setLength(text.length() - 1);
        }
    }

    private void digitsAfter(char mark, long value, int width) {
        String digits = Long.toString(value);
        text.append(mark).repeat('0', width - digits.length()).append(digits);
    }
}
