package dev.wayload;

import static dev.wayload.InputReport.Outcome.ALREADY_LOADED;
import static dev.wayload.InputReport.Outcome.FAILED;
import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.REPLACED;
import static dev.wayload.InputReport.Outcome.UNCHANGED;
import static dev.wayload.testing.Trips.DAILY_RECIPE;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecipeEvolutionTest extends LakeFixture {
    private static final String WITH_LINE = RECIPE + "      line: string\n";
    private static final String TEXT_IDS = RECIPE.replace("int32", "string");
    private static final String OTHER_RECIPE = WITH_LINE.replace("name: trips", "name: other");
    private static final String ZONED = """
            name: zoned
            settings:
              zone: UTC
            tables:
              trips:
                files: "*.json"
                columns:
                  start: {type: timestamp, zone: "${zone}"}
            """;

    @Test
    void aNewColumnIsNullInEarlierRowsUntilTheyAreReloaded() {
        lake.run(RECIPE, Dump.write(in.resolve("a.json"), "{\"id\": 1, \"line\": \"U1\"}"));
        Dump.write(in.resolve("b.json"), "{\"id\": 2, \"line\": \"U2\"}");
        assertOutcomes(lake.run(WITH_LINE, in), UNCHANGED, LOADED);
        assertThat(lake.lines("FROM trips ORDER BY id")).containsExactly("1|NULL|1", "2|U2|2");

        assertOutcomes(lake.load(WITH_LINE, in).reload(true).run(), REPLACED, REPLACED);
        assertThat(lake.lines("FROM trips ORDER BY id")).containsExactly("1|U1|1", "2|U2|2");
        lake.assertSound();
    }

    @Test
    void afterANewColumnAnInputCanStillLeaveAFileThatItShares() {
        deliver("a.json", 1);
        deliver("b.json", 2);
        lake.run(RECIPE, in);
        deliver("a.json", 3);
        assertOutcomes(lake.run(WITH_LINE, in), REPLACED, UNCHANGED);
        assertIds(2, 3);
    }

    @Test
    void anotherTypeStopsAndNamesReload() {
        deliver("a.json", 1);
        deliver("b.json", 2);
        lake.run(RECIPE, in);
        assertThatThrownBy(() -> lake.run(TEXT_IDS, in))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("trips.id", "--reload");
        assertSettled(lake.load(RECIPE, in));

        assertOutcomes(lake.load(TEXT_IDS, in).reload(true).run(), REPLACED, REPLACED);
        assertThat(lake.lines("SELECT id, typeof(id), _input FROM trips ORDER BY id"))
                .containsExactly("1|VARCHAR|1", "2|VARCHAR|2");
        assertSettled(lake.load(TEXT_IDS, in));
        lake.assertSound();
    }

    @Test
    void aConflictingReloadMustNameEveryInput() {
        Path named = deliver("a.json", 1);
        deliver("b.json", 2);
        lake.run(RECIPE, in);
        assertThatThrownBy(() -> lake.load(TEXT_IDS, named).reload(true).run())
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("b.json");
        assertIds(1, 2);
    }

    @Test
    void aConflictingReloadRedoesCopiesOnce() {
        deliver("a.json", 1);
        deliver("b.json", 1);
        lake.run(RECIPE, in);
        assertOutcomes(lake.load(TEXT_IDS, in).reload(true).run(), REPLACED, ALREADY_LOADED);
        assertIds(1);
    }

    @Test
    void aConflictingReloadDoesNotBringBackAReplacedDelivery() {
        lake.run(DAILY_RECIPE, deliver("day.tar", Dump.of("20240615/north.json", withIds(1))));
        lake.run(DAILY_RECIPE, deliver("fixed.tar", Dump.of("20240615/north.json", withIds(2))));
        assertOutcomes(
                lake.load(DAILY_RECIPE.replace("int32", "int64"), in)
                        .reload(true)
                        .run(),
                UNCHANGED,
                REPLACED);
        assertIds(2);
    }

    @Test
    void anInputThatFailsItsReloadIsMarkedUntilItIsMended() {
        deliver("a.json", 1);
        deliver("b.json", "x");
        lake.run(TEXT_IDS, in);
        assertOutcomes(lake.load(RECIPE, in).reload(true).run(), REPLACED, FAILED);
        assertThat(lake.open().status().inputs())
                .extracting(TargetStatus.LoadedInput::outdated)
                .containsExactly(false, true);
        assertThat(lake.open().verify().problems()).singleElement().asString().contains("b.json", "--reload");

        deliver("b.json", 2);
        lake.load(RECIPE, in).reload(true).run();
        assertIds(1, 2);
    }

    @Test
    void anotherPartitioningLeavesNoOldFolder() {
        lake.run(DAILY_RECIPE, deliver("20240615/north.json", 1));
        lake.load(DAILY_RECIPE.replace("partition: [day]", "partition: [stop]"), in)
                .reload(true)
                .run();
        assertThat(lake.folder().resolve("trips").toFile().list()).containsExactly("stop=north");
        assertIds(1);
    }

    @Test
    void aRenamedTableLeavesNoOldFolder() {
        lake.run(RECIPE.replace("  trips:", "  rides:"), deliver("a.json", 1));
        lake.load(RECIPE, in).reload(true).run();
        assertThat(lake.lines("SHOW TABLES")).containsExactly("rejects", "trips");
        assertThat(lake.folder().resolve("rides")).doesNotExist();
        assertIds(1);
    }

    @Test
    void settingsAreRememberedAndChangingOneNeedsReload() {
        lake.load(ZONED, Dump.write(in.resolve("a.json"), "{\"start\": \"2024-06-15 12:00:00\"}"))
                .set("zone", "Europe/Berlin")
                .run();
        lake.run(ZONED, Dump.write(in.resolve("b.json"), "{\"start\": \"2024-01-15 12:00:00\"}"));
        assertThat(lake.lines("SELECT start FROM trips ORDER BY 1"))
                .containsExactly("2024-01-15 11:00:00+00", "2024-06-15 10:00:00+00");

        assertThatThrownBy(() -> lake.load(ZONED, in).set("zone", "UTC").run()).hasMessageContaining("--reload");
        assertSettled(lake.load(ZONED, in));
        lake.load(ZONED, in).set("zone", "UTC").reload(true).run();
        assertThat(lake.lines("SELECT DISTINCT hour(start) FROM trips")).containsExactly("12");
    }

    @Test
    void aTableBelongsToOneRecipe() {
        lake.run(RECIPE, deliver("a.json", 1));
        assertThatThrownBy(() -> lake.run(OTHER_RECIPE, in))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("belongs to the recipe trips");
        assertOutcomes(lake.run(OTHER_RECIPE.replace("  trips:", "  rides:"), in), LOADED);
        assertThat(lake.lines("FROM rides")).containsExactly("1|NULL|2");
        assertIds(1);
    }

    @Test
    void aRecipeCannotReturnToATableThatAnotherHasTakenOver() {
        lake.run(RECIPE, deliver("a.json", 1));
        lake.unload(in);
        lake.run(OTHER_RECIPE, in);
        assertThatThrownBy(() -> lake.run(RECIPE, in))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("belongs to the recipe other");
        assertIds(1);
    }

    @Test
    void aTableHasTheColumnsOfTheRecipeThatFillsIt() {
        deliver("a.json", 1);
        for (String recipe : List.of(RECIPE, OTHER_RECIPE)) {
            lake.run(recipe, in);
            lake.unload(in);
        }
        lake.run(RECIPE, in);
        assertThat(lake.lines("SELECT column_name FROM (DESCRIBE trips)")).containsExactly("id", "_input");
        assertThat(lake.open().status().tables().getFirst().recipe()).isEqualTo("trips");
    }

    @Test
    void aMistakeInTheRecipeOpensNoOutput() {
        assertThatThrownBy(() -> lake.run(RECIPE.replace("int32", "itn32"), deliver("a.json", 1)))
                .isInstanceOf(RecipeException.class)
                .hasMessageContainingAll("line 6", "int32");
        assertThat(lake.folder()).doesNotExist();
    }
}
