package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Wayload;
import dev.wayload.testing.Program.Result;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest extends CommandFixture {
    @ParameterizedTest
    @ValueSource(strings = {"run", "query", "export", "status", "verify", "unload", "recipes", "demo"})
    void eachCommandIsListedAndHasHelpWithExamples(String command) {
        assertThat(wayload("--help").expect(0).out()).containsPattern("(?m)^  " + command + " ");
        Result help = wayload(command, "--help").expect(0);
        assertThat(help.out()).containsPattern("Examples?:\n  wayload " + command);
        assertThat(help.err()).isEmpty();
    }

    @Test
    void noCommandShowsHelpAsAnError() {
        Result result = wayload().expect(2);
        assertThat(result.err()).contains("Usage: wayload", "Examples:");
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aMistypedCommandGetsASuggestion() {
        assertThat(wayload("stauts").expect(2).err()).contains("status");
    }

    @ParameterizedTest
    @CsvSource({
        "--memory=lots, --memory",
        "--memory=64m, 192",
        "--threads=0, threads",
        "--max-rejected=101, 100",
        "--set=zone=UTC, zone",
        "--replace --append, --replace",
        "--relaod, --reload",
        "missing.json, missing.json"
    })
    void wrongUsageOfRunIsExplainedAndOpensNoOutput(String options, String explanation) {
        Result result = run(options.split(" ", -1)).expect(2);
        assertThat(result.err()).startsWith("wayload: ").contains(explanation).doesNotContain("Exception");
        assertThat(result.out()).isEmpty();
        assertThat(lake.folder()).doesNotExist();
    }

    @Test
    void aMistypedRecipeGetsASuggestion() {
        assertThat(wayload("run", "mgv", in, "--to", lake.folder()).expect(2).err())
                .contains("mvg");
        assertThat(wayload("recipes", "mgv").expect(2).err()).contains("mvg");
    }

    @ParameterizedTest
    @CsvSource({"status,", "verify,", "query, SELECT 1", "unload, 1"})
    void aMissingLakeIsNotCreated(String command, String argument) {
        assertThat(wayload(command, lake.folder(), argument == null ? List.of() : argument)
                        .expect(2)
                        .err())
                .contains("no lake at " + lake.folder());
        assertThat(lake.folder()).doesNotExist();
    }

    @Test
    void recipesAreListedAndPrinted() {
        assertThat(wayload("recipes").expect(0).out()).containsPattern("mvg +Departures");
        assertThat(wayload("recipes", "mvg").expect(0).out()).isEqualTo(Wayload.recipeText("mvg"));
    }

    @Test
    void theSchemaOfRecipesIsPrinted() {
        assertThat(json(wayload("recipes", "--schema").expect(0))
                        .at("/properties")
                        .propertyNames())
                .contains("name", "tables");
    }
}
