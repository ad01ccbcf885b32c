package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayload.testing.Browser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/// Opens the report of a built-in recipe, and compares what is drawn with what plain Java makes of the inputs.
abstract class ChartsFixture extends CommandFixture {
    static Browser browser;

    /// Where a value is drawn.
    record At(String series, String x, String y) {}

    @BeforeAll
    static void startBrowser(@TempDir Path folder) throws IOException {
        browser = null;
        browser = Browser.start(folder);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) browser.close();
    }

    /// Also checks that a period without rows fails no chart.
    final void loadAndOpen(String recipe, Path input, String... options) {
        wayload("run", recipe, input, "--to", lake.folder(), List.of(options)).expect(0);
        open("--from", "1990-01", "--until", "1990-02");
        assertThat(browser.text(browser.figures().getFirst())).contains("No rows");
        open();
    }

    final void open(String... options) {
        Path page = temp.resolve("report.html");
        wayload("report", lake.folder(), "--out", page, List.of(options)).expect(0);
        browser.open(page);
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.requests()).isEmpty();
    }

    static void assertPlotted(String figure, Map<At, ? extends Number> expected) {
        assertPlotted(figure, expected, 1e-6);
    }

    /// A zero counts as no value, since stacks are filled with them.
    static void assertPlotted(String figure, Map<At, ? extends Number> expected, double tolerance) {
        Map<At, Double> plotted = browser.plotted(figure).stream()
                .collect(Collectors.toMap(mark -> at(mark.series(), mark.x(), mark.y()), Browser.Mark::value));
        assertThat(expected)
                .isNotEmpty()
                .allSatisfy((at, value) -> assertThat(plotted.get(at))
                        .as("%s at %s", figure, at)
                        .isCloseTo(value.doubleValue(), within(tolerance)));
        plotted.keySet().removeAll(expected.keySet());
        assertThat(plotted)
                .as("what else %s draws", figure)
                .allSatisfy((_, value) -> assertThat(value).isZero());
    }

    static At at(String series, Object x) {
        return at(series, x, "");
    }

    static At at(String series, Object x, Object y) {
        return new At(series, label(x), label(y));
    }

    /// As [Browser.Mark] spells it.
    private static String label(Object value) {
        return switch (value) {
            case Double number ->
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            case Instant time ->
                (LocalDateTime.ofInstant(time, ZoneOffset.UTC) + ":00")
                        .replace("T00:00:00", "")
                        .replace('T', ' ');
            default -> value.toString();
        };
    }

    static <T, K> Map<K, Long> count(List<T> items, Function<T, K> key) {
        return items.stream().collect(Collectors.groupingBy(key, Collectors.counting()));
    }

    /// The keys with the highest counts; of equal ones, the least.
    static <K extends Comparable<? super K>> List<K> busiest(Map<K, Long> counts, int limit) {
        return counts.keySet().stream()
                .sorted(Comparator.<K, Long>comparing(counts::get).reversed().thenComparing(Comparator.naturalOrder()))
                .limit(limit)
                .toList();
    }

    /// The fields of all rows below the headers, in the order of the files' names. None may be quoted.
    static List<List<String>> csvRows(Path folder) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).sorted().toList())
                Files.readAllLines(file).stream().skip(1).forEach(line -> rows.add(Arrays.asList(line.split(",", -1))));
        }
        return rows;
    }

    /// To the nearest line of a grid, with halves away from zero.
    static double snapped(String degrees, int perDegree) {
        double value = Double.parseDouble(degrees);
        return Math.copySign((double) Math.round(Math.abs(value) * perDegree), value) / perDegree;
    }
}
