package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Browser;
import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MvgChartsTest extends ChartsFixture {
    /// 08:00 in Munich.
    private static final Instant START = Instant.parse("2024-06-15T06:00:00Z");

    private static final String CANCELLED = ",\"cancelled\":true";
    private static final String NO_REAL_TIME = "";

    private Dump dump = Dump.EMPTY;

    private static String late(int minutes) {
        return ",\"delayInMinutes\":" + minutes;
    }

    private static String departure(String line, String destination, int plannedMinute, String state) {
        return "{\"label\":\"%s\",\"destination\":\"%s\",\"plannedDepartureTime\":%d%s}"
                .formatted(
                        line,
                        destination,
                        START.plusSeconds(60L * plannedMinute).toEpochMilli(),
                        state);
    }

    private static String stem(String station, int minute) {
        return "20240615/" + station + "/" + START.plusSeconds(60L * minute).getEpochSecond();
    }

    private void answer(String station, int minute, String... departures) {
        dump = dump.with(stem(station, minute) + "_body.json", "[" + String.join(",", departures) + "]");
    }

    private void request(int minute, int code, double seconds) {
        dump = dump.with(
                stem("a", minute) + "_meta.json", "{\"response_code\":" + code + ",\"total_time\":" + seconds + "}");
    }

    @Test
    void aDepartureCountsOnceAsItWasLastSeen() {
        for (int minute = 0; minute <= 10; minute += 5) {
            boolean last = minute == 10;
            answer(
                    "a",
                    minute,
                    departure("U1", "North", 20, late(last ? 2 : 9) + ",\"platform\":" + minute), // punctual
                    departure("U1", "South", 20, late(last ? 3 : 0)),
                    departure("U1", "North", 30, last ? CANCELLED : late(0)),
                    departure("U1", "North", 40, last ? NO_REAL_TIME : late(0)), // left out
                    departure("U1", "North", 70, late(0) + (last ? CANCELLED : "")));
        }
        answer(
                "b",
                0,
                departure("U1", "North", 20, late(-1)), // punctual
                departure("U2", "North", 70, late(0)), // punctual
                departure("U2", "North", 80, late(0)),
                departure("U2", "North", 80, late(5)),
                departure("U2", "North", 50, late(1))); // punctual
        request(0, 200, 0.1);
        request(5, 503, 0.9);
        request(10, 200, 0.2);
        request(60, 429, 0.3);
        request(65, 0, 5);
        request(70, 429, 0.4);
        loadAndOpen("mvg", dump.writeLoose(temp.resolve("dump")));

        assertPlotted("punctuality_by_line", Map.of(at("punctual", "U1"), 40, at("punctual", "U2"), 66.7));
        assertPlotted("punctuality_by_station", Map.of(at("punctual", "a"), 25, at("punctual", "b"), 75));
        assertPlotted("punctuality_by_hour", Map.of(at("punctual", 8), 60, at("punctual", 9), 33.3));
        Instant later = START.plusSeconds(3600);
        assertPlotted(
                "api_errors",
                Map.of(
                        at("server error (5xx)", START),
                        1,
                        at("refused (4xx)", later),
                        2,
                        at("other or no answer", later),
                        1));
        assertPlotted(
                "api_latency",
                Map.of(
                        at("median", START),
                        200,
                        at("95th percentile", START),
                        900,
                        at("median", later),
                        400,
                        at("95th percentile", later),
                        5000));
    }

    @Test
    void markupAndFormulasStayText() throws IOException {
        String markup = "</script><b>x";
        answer("=1+1", 0, departure(markup, "North", 5, late(0)));
        answer("a", 0, departure("=1+1", "North", 5, late(0)));
        loadAndOpen("mvg", dump.writeLoose(temp.resolve("dump")));
        assertStayText("punctuality_by_line", markup, "=1+1");
        assertThat(browser.csv("punctuality_by_line")).isEqualTo("line,punctual\n</script><b>x,100.0\n'=1+1,100.0\n");
        assertThat(browser.csv("punctuality_by_station")).isEqualTo("station,punctual\n'=1+1,100.0\na,100.0\n");
    }

    /// A folder's name cannot hold a slash, so this recipe takes the station from the answer.
    @Test
    void aStationNamedLikeMarkupStaysText() throws IOException {
        String recipe = wayload("recipes", "mvg").out().replace("{station}/{timestamp}_body", "*/{timestamp}_body");
        answer("a", 0, departure("U1", "North", 5, late(0) + ",\"station\":\"</script><b>x\""));
        Path file = Dump.write(temp.resolve("named.yaml"), recipe);
        loadAndOpen(file.toString(), dump.writeLoose(temp.resolve("dump")));
        assertStayText("punctuality_by_station", "</script><b>x");
        assertThat(browser.csv("punctuality_by_station")).isEqualTo("station,punctual\n</script><b>x,100.0\n");
    }

    private static void assertStayText(String figure, String... names) {
        assertThat(browser.plotted(figure)).extracting(Browser.Mark::x).containsExactly(names);
        assertThat(browser.labels(figure)).contains(names);
        assertThat(browser.hover(figure, 0)).contains(names[0]);
        assertThat(browser.press(figure, "Data").text(figure)).contains(names);
        assertThat(browser.errors()).isEmpty();
    }
}
