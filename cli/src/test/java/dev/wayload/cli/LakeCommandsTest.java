package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LakeCommandsTest extends CommandFixture {
    @BeforeEach
    void load() {
        run().expect(0);
    }

    @Test
    void statusListsInputsAndTables() {
        assertThat(wayload("status", lake.folder()).expect(0).out())
                .containsPattern("1 +trips +\\S+Z +3 +2 +1 +\\S+a.json")
                .containsPattern("trips +trips +3 +1 ");
        JsonNode status = json(wayload("status", lake.folder(), "--json").expect(0));
        assertThat(status.at("/tables/0/rows").intValue()).isEqualTo(3);
        assertThat(status.at("/inputs/0/tables/trips/rejected").intValue()).isOne();
    }

    @Test
    void verifyFailsOnceAFileIsMissing() throws IOException {
        assertThat(wayload("verify", lake.folder()).expect(0).err()).contains("all agree");
        Files.delete(lake.files("trips").getFirst());
        assertThat(wayload("verify", lake.folder()).expect(1).err()).contains("is missing", "1 problem");
    }

    @Test
    void unloadSaysWhatItTookOut() {
        assertThat(wayload("unload", lake.folder(), in.resolve("a.json"))
                        .expect(0)
                        .err())
                .contains("a.json: 2 rows");
        wayload("unload", lake.folder(), in.resolve("a.json")).expect(2);
        assertThat(lake.lines("SELECT id FROM trips")).containsExactly("3");
    }
}
