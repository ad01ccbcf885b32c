package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
    private final ByteArrayOutputStream report = new ByteArrayOutputStream();

    private record Scripted(String name, String rows, long bytes, Iterator<Double> seconds) implements Contender {
        @Override
        public void warmUp() {}

        @Override
        public ProcessRun load() {
            return new ProcessRun("", "", seconds.next(), 1 << 20);
        }

        @Override
        public List<String> figures(String sql) {
            return List.of(rows);
        }

        @Override
        public long storedBytes(String table) {
            return bytes;
        }
    }

    @Test
    void comparesMediansSoThatOneSlowRunDoesNotCount() throws Exception {
        race("100");

        assertThat(report.toString(UTF_8))
                .containsPattern("Ours +2.00 s +1 MiB +1.50")
                .contains(
                        "Ours is 3.50 times as fast as Peer, and takes 75% of its bytes.",
                        "Ours is 0.50 times as fast as Other, and takes 150% of its bytes.");
    }

    @Test
    void reportsNoResultWhenAnySideDisagrees() {
        assertThatThrownBy(() -> race("99")).hasMessageContainingAll("Ours: [100]", "Other: [99]");
        assertThat(report.size()).isZero();
    }

    private void race(String otherRows) throws Exception {
        var ours = new Scripted("Ours", "100", 150, List.of(60.0, 1.0, 2.0).iterator());
        var peer = new Scripted("Peer", "100", 200, List.of(7.0, 8.0, 6.0).iterator());
        var other = new Scripted("Other", otherRows, 100, List.of(1.0, 1.0, 1.0).iterator());
        new Race(ours, List.of(peer, other), List.of("SELECT count(*) FROM t"), "t")
                .run(3, new PrintStream(report, true, UTF_8));
    }
}
