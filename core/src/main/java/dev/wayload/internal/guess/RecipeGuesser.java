package dev.wayload.internal.guess;

import static java.util.stream.Collectors.joining;

import dev.wayload.GuessedRecipe;
import dev.wayload.RecipeException;
import dev.wayload.UsageException;
import dev.wayload.internal.recipe.Format;
import dev.wayload.internal.recipe.PathPattern;
import dev.wayload.internal.recipe.RecipeParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/// Goes from inputs to a recipe: samples the files, gathers those that are alike into tables, and describes each.
public final class RecipeGuesser {
    private static final int MAX_NAMED_FILES = 5;

    private RecipeGuesser() {}

    public static GuessedRecipe guess(List<String> arguments, Charset encoding) throws IOException {
        Sampler.Result seen = Sampler.sample(arguments, knownSuffixes(), encoding);
        // Files of other names are tried last, so that notes and the like beside the data make no tables.
        if (seen.samples().isEmpty()) seen = Sampler.sample(arguments, new PathPattern("*"), encoding);
        List<String> doubts = new ArrayList<>(shortened(seen.problems()));
        if (seen.samples().isEmpty()) {
            throw new UsageException(
                    ("Found no JSON, CSV, Parquet or ORC records to guess from. " + String.join(" ", doubts)).strip());
        }
        List<TableSample> samples = mergeAlike(seen.samples());
        UniqueNames names = new UniqueNames("rejects");
        List<TableGuess> tables = new ArrayList<>();
        for (TableSample sample : samples) {
            List<FilePath> others = new ArrayList<>(seen.unusable());
            for (TableSample other : samples) if (!other.equals(sample)) others.addAll(other.paths);
            tables.add(TableGuess.of(sample, others, names));
        }
        return checked(new RecipePrinter(encoding).print(tables, doubts));
    }

    private static PathPattern knownSuffixes() {
        return new PathPattern(Arrays.stream(Format.values())
                .flatMap(format -> format.suffixes().stream())
                .collect(joining(",", "*{", "}")));
    }

    private static List<String> shortened(List<String> problems) {
        if (problems.size() <= MAX_NAMED_FILES) return problems;
        List<String> first = new ArrayList<>(problems.subList(0, MAX_NAMED_FILES));
        first.add((problems.size() - MAX_NAMED_FILES) + " more files were not sampled, or only in part.");
        return first;
    }

    private static List<TableSample> mergeAlike(List<TableSample> samples) {
        List<TableSample> tables = new ArrayList<>();
        for (TableSample sample : samples) {
            tables.stream()
                    .filter(sample::resembles)
                    .findFirst()
                    .ifPresentOrElse(table -> table.absorb(sample), () -> tables.add(sample));
        }
        return tables;
    }

    /// Samples can go beyond a recipe's limits, such as that on columns.
    private static GuessedRecipe checked(GuessedRecipe recipe) {
        try {
            new RecipeParser("the guessed recipe", recipe.yaml()).resolve(Map.of(), Map.of());
            return recipe;
        } catch (RecipeException e) {
            throw new UsageException("These files make no valid recipe. " + e.getMessage());
        }
    }
}
