package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Counts;
import dev.wayload.InputReport;
import dev.wayload.InputReport.Outcome;
import dev.wayload.Progress;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressDisplayTest {
    private static final String CLEAR_LINE = "\r\u001b[K";

    private final StringWriter err = new StringWriter();

    @Test
    void aTerminalGetsABarWithRateAndTimeLeft() {
        display(100).progress(quarterDoneAfter(10));
        assertThat(err.toString())
                .isEqualTo(
                        CLEAR_LINE + "█".repeat(6) + "░".repeat(18) + " 25%  1/4 inputs  2,000 records/s  30.0 s left");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 61, 80})
    void theBarNeverWraps(int width) {
        display(width).progress(quarterDoneAfter(10_000));
        assertThat(err.toString().replace(CLEAR_LINE, "")).hasSizeLessThan(width);
    }

    @Test
    void anInputsLineTakesThePlaceOfTheBar() {
        ProgressDisplay display = display(80);
        display.progress(quarterDoneAfter(1));
        display.inputDone(new InputReport("a.tar", Outcome.LOADED, Map.of("trips", new Counts(1200, 0, 0, 1)), ""));
        assertThat(err.toString()).endsWith(CLEAR_LINE + "loaded a.tar: 1,200 rows, 1 rejected.\n");
    }

    @Test
    void aLogGetsAPlainLineNowAndThen() {
        ProgressDisplay display = display(0);
        for (int seconds = 0; seconds <= 25; seconds++) display.progress(quarterDoneAfter(seconds));
        assertThat(err.toString()).isEqualTo("""
                25%  1/4 inputs  2,000 records/s  30.0 s left
                25%  1/4 inputs  1,000 records/s  1 min 0 s left
                """);
    }

    private ProgressDisplay display(int width) {
        return new ProgressDisplay(new Streams(new PrintWriter(Writer.nullWriter()), new PrintWriter(err), width));
    }

    private static Progress quarterDoneAfter(int seconds) {
        return new Progress(250, 1000, 20_000, 1, 4, Duration.ofSeconds(seconds));
    }
}
