package dev.wayload.cli;

import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Program.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RunCommandTest extends CommandFixture {
    @Test
    void progressAndSummaryGoToStandardError() {
        Result result = run().expect(0);
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .contains("a.json: 2 rows, 1 rejected.", "b.json: 1 row.", "2 loaded")
                .containsPattern("trips +4 +3 +0 +0 +1\n")
                .doesNotContain("\r", "\u001b");
        assertThat(run().expect(0).err()).contains("2 unchanged");
    }

    @Test
    void theSummaryComesAsJson() {
        Dump.write(in.resolve("c.json"), "{\"id\": 4, \"speed\": 30}");
        Dump.write(in.resolve("notes.txt"), "hello");
        JsonNode summary = json(run("--json").expect(0));

        assertThat(summary.at("/succeeded").booleanValue()).isTrue();
        assertThat(summary.at("/tables/trips").toString())
                .isEqualTo("{\"read\":5,\"loaded\":4,\"filtered\":0,\"duplicate\":0,\"rejected\":1}");
        assertThat(summary.at("/inputs/0/input").stringValue())
                .isEqualTo(in.resolve("a.json").toString());
        assertThat(summary.at("/inputs/0/outcome").stringValue()).isEqualTo("loaded");
        assertThat(summary.at("/unnamed_fields/trips/0").stringValue()).isEqualTo("speed");
        assertThat(summary.at("/unmatched_files").intValue()).isOne();
    }

    @Test
    void aDamagedInputIsNamedAndTheOthersLoad() {
        Dump.write(in.resolve("cut.tar.zst"), "not an archive");
        Result result = run("--json").expect(1);
        assertThat(result.err().lines().toList().getLast()).contains("1 failed", "cut.tar.zst");
        assertThat(json(result).at("/inputs/2/outcome").stringValue()).isEqualTo("failed");
        assertThat(lake.rows("FROM trips")).hasSize(3);
    }

    @Test
    void aRunInWhichNothingMatchesFails() {
        assertThat(wayload("run", "mvg", in, "--to", lake.folder()).expect(1).err())
                .contains("Nothing matched", "a.json");
    }

    @ParameterizedTest
    @CsvSource({"--replace, 4", "--append, 6"})
    void theOptionThatADoubtNamesSettlesIt(String option, int rows) {
        Dump both = Dump.of("c.json", withIds(4)).with("d.json", withIds(5));
        both.writeArchive(in.resolve("more.zip"));
        run().expect(0);
        both.without("d.json").writeArchive(in.resolve("more.zip"));

        assertThat(run().expect(1).err()).contains(option);
        run(option).expect(0);
        assertThat(lake.rows("FROM trips")).hasSize(rows);
    }

    @Test
    void aFileNameCannotSteerTheTerminal() {
        Dump.write(in.resolve("\u001b[2J.json"), withIds(4));
        assertThat(run().expect(0).err() + wayload("status", lake.folder()).out())
                .doesNotContain("\u001b");
    }
}
