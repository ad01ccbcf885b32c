package dev.wayload;

import static dev.wayload.InputReport.Outcome.FAILED;
import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.NO_MATCH;
import static dev.wayload.InputReport.Outcome.UNCHANGED;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccountingTest extends LakeFixture {
    @Test
    void aBadRecordIsKeptWithItsPlaceAndItsNeighboursLoad() {
        Path archive = deliver("a.tar", Dump.of("a.json", withIds(1, 2147483648L, 2)));
        LoadSummary summary = lake.run(RECIPE, archive);

        Map<String, Counts> counts = Map.of("trips", new Counts(2, 0, 0, 1));
        assertThat(summary.succeeded()).isTrue();
        assertThat(summary.tables()).isEqualTo(counts);
        assertThat(summary.inputs().getFirst().counts()).isEqualTo(counts);
        assertThat(lake.open().status().inputs().getFirst().counts()).isEqualTo(counts);
        assertThat(lake.lines("SELECT table_name, input, member, line, raw FROM rejects"))
                .containsExactly("trips|" + archive + "|a.json|2|{\"id\": 2147483648}");
        assertIds(1, 2);
    }

    @Test
    void aMostlyRejectedInputCommitsNothingUnlessAllowed() {
        deliver("a.json", 1, "x", "y");
        deliver("b.json", 2);
        LoadSummary summary = lake.run(RECIPE, in);
        assertOutcomes(summary, FAILED, LOADED);
        assertThat(summary.succeeded()).isFalse();
        assertThat(summary.inputs().getFirst().note()).contains("2 of its 3", "--max-rejected");
        assertThat(lake.rows("FROM rejects")).isEmpty();
        assertIds(2);

        assertOutcomes(lake.load(RECIPE, in).maxRejected(100).run(), LOADED, UNCHANGED);
        assertIds(1, 2);
    }

    @Test
    void aMostlyRejectedDeliveryLeavesTheEarlierRows() {
        lake.run(RECIPE, deliver("a.json", 1));
        assertOutcomes(lake.run(RECIPE, deliver("a.json", "x")), FAILED);
        assertIds(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tar", "a.tar.zst", "a.tar.gz", "a.zip"})
    void aCutArchiveCommitsNothingAndLoadsOnceItIsWhole(String name) throws IOException {
        Object[] many = IntStream.range(0, 5000).boxed().toArray();
        Dump dump = Dump.of("1.json", withIds(1)).with("2.json", withIds(many));
        byte[] whole = Files.readAllBytes(deliver(name, dump));
        deliver("b.json", -1);
        for (int length : new int[] {0, whole.length / 3, whole.length * 9 / 10}) {
            Path cut = Dump.write(in.resolve(name), Arrays.copyOf(whole, length));
            InputReport report = lake.run(RECIPE, in).inputs().getFirst();
            assertThat(report.outcome()).as("cut to %d bytes", length).isEqualTo(FAILED);
            assertThat(report.input()).isEqualTo(cut.toString());
            assertIds(-1);
        }
        assertThat(lake.run(RECIPE, deliver(name, dump)).tables().get("trips").loaded())
                .isEqualTo(5001);
    }

    @Test
    void aCorruptedDeliveryLeavesTheEarlierRows() throws IOException {
        Path archive = deliver("a.tar.zst", Dump.of("a.json", withIds(1, 2, 3)));
        lake.run(RECIPE, archive);
        byte[] bytes = Files.readAllBytes(archive);
        bytes[bytes.length / 2] ^= 0x10;
        assertOutcomes(lake.run(RECIPE, Dump.write(archive, bytes)), FAILED);
        assertIds(1, 2, 3);
    }

    @Test
    void filesThatMatchNoTableAreListed() {
        deliver("a.zip", Dump.of("a.json", withIds(1)).with("inside.txt", "?"));
        deliver("b.zip", Dump.of("alone.txt", "?"));
        Dump.write(in.resolve("loose.txt"), "?");
        LoadSummary summary = lake.run(RECIPE, in);

        assertOutcomes(summary, LOADED, NO_MATCH);
        assertThat(summary.succeeded()).isTrue();
        assertThat(summary.unmatchedFiles()).isEqualTo(3);
        assertThat(String.join(" ", summary.unmatchedExamples())).contains("inside.txt", "alone.txt", "loose.txt");
    }

    @Test
    void aRunInWhichNothingMatchesFails() {
        assertThat(lake.run(RECIPE, Dump.write(in.resolve("a.txt"), "?")).succeeded())
                .isFalse();
        assertThat(lake.run(RECIPE, deliver("a.zip", Dump.of("a.txt", "?"))).succeeded())
                .isFalse();
    }

    @Test
    void fieldsThatTheRecipeDoesNotNameAreListed() {
        Dump.write(in.resolve("a.json"), "[{\"id\": 1, \"speed\": 3}, {\"id\": 2, \"colour\": \"red\"}]");
        assertThat(lake.run(RECIPE, in).unnamedFields()).isEqualTo(Map.of("trips", List.of("colour", "speed")));
    }
}
