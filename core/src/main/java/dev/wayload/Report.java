package dev.wayload;

import dev.wayload.internal.lake.LakeConnection;
import dev.wayload.internal.page.OutputFile;
import dev.wayload.internal.page.PageWriter;
import dev.wayload.internal.report.Reporter;
import dev.wayload.internal.work.Failures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One HTML page of a lake's charts, described step by step. The page needs no network and no other file.
///
/// ```java
/// Wayload.open("lake").report().from("2015-04").until("2015-06").writeTo(Path.of("spring.html"));
/// ```
public final class Report {
    private final Path folder;
    private final LakeConnection connection;
    private @Nullable String from;
    private @Nullable String until;
    private @Nullable String recipe;

    /// What was written.
    ///
    /// @param problems a sentence for each chart that could not be drawn. The page shows it in the chart's place.
    public record Written(int figures, long bytes, List<String> problems) {}

    Report(Path folder, LakeConnection connection) {
        this.folder = folder;
        this.connection = connection;
    }

    /// Where the period begins, written as for [Traces#from].
    public Report from(String time) {
        from = time;
        return this;
    }

    /// The last month, day or instant that belongs to the period.
    public Report until(String time) {
        until = time;
        return this;
    }

    /// Takes the charts from a recipe's file or a built-in name, and not from the version that the lake has stored.
    public Report chartsOf(String nameOrFile) {
        recipe = nameOrFile;
        return this;
    }

    /// The file appears, or replaces an earlier one, only when it is whole.
    ///
    /// @throws UsageException if the period, the recipe or the file's place will not do
    public Written writeTo(Path file) {
        OutputFile.requirePageName(file);
        Reporter.Request request =
                new Reporter.Request(from, until, recipe == null ? null : Wayload.parseRecipe(recipe));
        Failures.explained("read", folder, () -> connection.requirePlaceForExport(file));
        Reporter.Outcome outcome = Failures.explained("read", folder, () -> Reporter.report(connection, request));
        return Failures.explained("write to", file, () -> {
            PageWriter.write(outcome.page(), file);
            int figures = outcome.page().sections().stream()
                    .mapToInt(section -> section.figures().size())
                    .sum();
            return new Written(figures, Files.size(file), List.copyOf(outcome.problems()));
        });
    }
}
