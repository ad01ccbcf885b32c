package dev.wayload.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TaxiMonthTest {
    private static final TaxiMonth APRIL = new TaxiMonth(YearMonth.of(2015, 4), 5000, 1);

    @TempDir
    Path temp;

    @Test
    void theSeedAloneDecidesTheBytes() throws IOException {
        Path gzip = APRIL.writeGzip(temp);
        assertThat(gzip).hasFileName("yellow_tripdata_2015-04.csv.gz");
        try (var unpacked = new GZIPInputStream(Files.newInputStream(gzip))) {
            byte[] bytes = unpacked.readAllBytes();
            assertThat(APRIL.writeCsv(temp)).hasBinaryContent(bytes);
            assertThat(Files.readAllBytes(new TaxiMonth(APRIL.month(), 5000, 2).writeCsv(temp)))
                    .isNotEqualTo(bytes);
        }
    }

    @Test
    void everyTripIsWellFormedAndAddsUp() throws IOException {
        assertThat(trips()).hasSize(5000).allSatisfy(trip -> {
            assertThat(trip).hasSize(19);
            assertThat(trip[1]).matches("2015-04-\\d\\d \\d\\d:\\d\\d:\\d\\d").isLessThanOrEqualTo(trip[2]);
            assertThat(trip[4]).matches("([1-9]\\d*)?\\.\\d\\d");
            for (int column : new int[] {5, 6, 9, 10})
                assertThat(Double.parseDouble(trip[column])).isEqualTo((double) Float.parseFloat(trip[column]));
            assertThat(Arrays.stream(trip, 12, 18).map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add))
                    .isEqualByComparingTo(trip[18]);
        });
    }

    @Test
    void aFewTripsLackAPlaceOrComeLate() throws IOException {
        List<String[]> trips = trips();
        assertThat(trips.stream().filter(trip -> trip[5].equals("0")).count()).isBetween(50L, 150L);
        assertThat(IntStream.range(1, trips.size())
                        .filter(i -> trips.get(i)[1].compareTo(trips.get(i - 1)[1]) < 0)
                        .count())
                .isBetween(50L, 1000L);
    }

    @Test
    void theWeatherHasALineForEveryDay() throws IOException {
        List<String> lines = Files.readAllLines(new TaxiWeather(2015, 1).writeCsv(temp.resolve("weather.csv")));
        assertThat(lines).hasSize(366);
        assertThat(lines.getLast()).matches(".*US\",\"2015-12-31\"(,\"[-.\\d]*\"){6}");
    }

    private List<String[]> trips() throws IOException {
        return Arrays.stream(Files.readString(APRIL.writeCsv(temp)).split("\r\n"))
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }
}
