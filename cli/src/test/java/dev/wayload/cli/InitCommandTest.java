package dev.wayload.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Program.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class InitCommandTest extends CommandFixture {
    @Test
    void theRecipeGoesToStandardOutputAndDoubtsToStandardError() {
        Path file = Dump.write(temp.resolve("trips.csv"), "Ort;Tag\nKöln;01/02/2024\n".getBytes(ISO_8859_1));
        assertThat(wayload("init", file).status()).isEqualTo(Main.WRONG_USAGE);
        assertThat(wayload("init", file, "--encoding", "none").status()).isEqualTo(Main.WRONG_USAGE);

        Result init = wayload("init", file, "--encoding", "latin1");
        assertThat(init.status()).isZero();
        assertThat(init.err()).startsWith("Check: trips.Tag: kept as text");
        assertThat(wayload("preview", lake.recipeArgument(init.out()), file).out())
                .contains("Köln", "01/02/2024");
    }

    @Test
    void previewFailsWhenAnInputHasOnlyRejects() {
        String recipe = lake.recipeArgument("name: ids\ntables:\n  t: {files: '*.csv', columns: {id: int32}}\n");

        wayload("preview", recipe, Dump.write(temp.resolve("some.csv"), "id\n1\nx\n"))
                .expect(0);
        Result all = wayload("preview", recipe, Dump.write(temp.resolve("all.csv"), "id\nx\ny\n"))
                .expect(Main.FAILED);

        assertThat(all.err()).contains("all.csv is rejected");
    }
}
