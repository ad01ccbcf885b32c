package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import java.util.List;

/// Guesses a recipe and runs it as it stands.
abstract class GuessFixture extends LakeFixture {
    static GuessedRecipe guess(Path input) {
        return Wayload.guessRecipe(List.of(input.toString()));
    }

    final GuessedRecipe guessAndLoad(String name, String content) {
        return guessAndLoad(Dump.write(in.resolve(name), content));
    }

    final GuessedRecipe guessAndLoad(Path input) {
        GuessedRecipe recipe = guess(input);
        loadCleanly(recipe.yaml(), input);
        return recipe;
    }

    final void loadCleanly(String yaml, Path input) {
        LoadSummary summary = lake.run(yaml, input);
        assertThat(summary.succeeded()).as("%s%s", yaml, summary.inputs()).isTrue();
        assertThat(lake.lines("SELECT reason FROM rejects")).as(yaml).isEmpty();
    }

    final List<String> rows(String table) {
        return lake.lines("SELECT * EXCLUDE (_input) FROM " + table + " ORDER BY ALL");
    }

    /// Each column as `name|TYPE`.
    final List<String> columns(String table) {
        return lake.lines(
                "SELECT column_name, column_type FROM (DESCRIBE SELECT * EXCLUDE (_input) FROM " + table + ")");
    }
}
