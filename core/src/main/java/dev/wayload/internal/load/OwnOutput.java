package dev.wayload.internal.load;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.recipe.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/// The files that a recipe has written into a lake. Read as its inputs, they would double its rows in every run.
record OwnOutput(Path lake, Recipe recipe) {
    private static final Pattern FILE_NAME = Pattern.compile("part-\\p{XDigit}{16}(\\.packed)?\\.parquet");

    /// @throws UsageException if there are no other inputs
    InputFinder.Found leaveOut(InputFinder.Found found) throws IOException {
        List<Path> tables = tableFolders();
        List<Input> others = new ArrayList<>();
        for (Input input : found.inputs())
            if (!liesIn(tables, input.files().getFirst().path())) others.add(input);
        if (others.isEmpty() && !found.inputs().isEmpty()) {
            throw new UsageException("The inputs are files that " + recipe.name() + " has written into " + lake
                    + ", so loading them there would double their rows. Name other inputs, or another target.");
        }
        return new InputFinder.Found(others, found.unmatched(), found.unreadable());
    }

    private List<Path> tableFolders() throws IOException {
        List<TableSchema> tables = new ArrayList<>(recipe.schemas());
        tables.add(Rejects.SCHEMA);
        List<Path> folders = new ArrayList<>();
        for (TableSchema table : tables) {
            Path folder = lake.resolve(table.name());
            if (Files.isDirectory(folder)) folders.add(folder.toRealPath());
        }
        return folders;
    }

    private static boolean liesIn(List<Path> tables, Path file) throws IOException {
        return FILE_NAME.matcher(String.valueOf(file.getFileName())).matches()
                && Files.exists(file)
                && tables.stream().anyMatch(file.toRealPath()::startsWith);
    }
}
