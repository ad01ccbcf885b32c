package dev.wayload.internal.backup;

import static java.util.Objects.requireNonNull;

import dev.wayload.BackupSummary;
import dev.wayload.internal.input.BackupNames;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.parquet.PageCodec;
import dev.wayload.internal.recipe.PathPattern;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/// One `backup`, from its arguments to its summary.
public final class BackupRun {
    private final List<BackupSummary.File> reports = new ArrayList<>();
    private final Consumer<BackupSummary.File> listener;

    private BackupRun(Consumer<BackupSummary.File> listener) {
        this.listener = listener;
    }

    public static BackupSummary run(
            List<String> arguments, Path target, PageCodec codec, Consumer<BackupSummary.File> listener)
            throws IOException {
        return new BackupRun(listener).run(arguments, target, codec);
    }

    private BackupSummary run(List<String> arguments, Path target, PageCodec codec) throws IOException {
        MemberRouter router = new MemberRouter(new PathPattern("*"));
        InputFinder.Found found = InputFinder.find(arguments, router, target);
        found.unreadable().forEach((path, reason) -> report(BackupSummary.File.failed(path, reason)));
        Set<Path> named = new HashSet<>();
        for (String argument : arguments)
            named.add(Path.of(argument).toAbsolutePath().normalize());
        Path base = base(named);
        try (BackupFolder folder = BackupFolder.open(target);
                SqlEngine engine = new SqlEngine();
                Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            FileBackup maker = new FileBackup(folder.staging(), codec, BackupWriter.Sizes.USUAL, engine, workers);
            for (Input input : found.inputs()) {
                Path path = Path.of(input.location());
                Path first = input.files().getFirst().path();
                if (first.startsWith(target) && BackupNames.isBackup(first)) continue;
                Path place = path.startsWith(base) ? base.relativize(path) : requireNonNull(path.getFileName());
                new InputBackup(input, place, named.contains(path), folder, maker, found.unmatched())
                        .run(router)
                        .forEach(this::report);
            }
        }
        return new BackupSummary(
                reports, found.unmatched().count(), found.unmatched().examples());
    }

    /// The folder that paths in the backup start from: the one above the deepest that holds all arguments. So even a
    /// single file keeps its folder's name, which recipes often match.
    private static Path base(Set<Path> arguments) {
        Path common = arguments.iterator().next();
        for (Path argument : arguments) {
            while (!Files.isDirectory(common) || !argument.startsWith(common))
                common = requireNonNull(common.getParent());
        }
        return Objects.requireNonNullElse(common.getParent(), common);
    }

    private void report(BackupSummary.File file) {
        reports.add(file);
        listener.accept(file);
    }
}
