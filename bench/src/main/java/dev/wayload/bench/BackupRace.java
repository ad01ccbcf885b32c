package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// `bench/run backup`.
@Command(
        name = "backup",
        description = "Backs up CSV files, against xz -6, which takes many minutes for 10 million pings.",
        sortOptions = false)
final class BackupRace extends BenchCommand {
    @Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "A folder of plain CSV files. Default: a generated fleet.")
    @Nullable
    Path folder;

    @Mixin
    FleetOptions fleet = new FleetOptions(1);

    @Option(
            names = "--xz-threads",
            description = "Default: one for each core. With 1, xz is slower, and its files a little smaller.")
    int xzThreads = Runtime.getRuntime().availableProcessors();

    @Override
    void checkOptions() {
        fleet.check(this);
        require(xzThreads >= 1, "--xz-threads must be at least 1.");
        require(folder == null || Files.isDirectory(folder), folder + " is not a folder.");
    }

    @Override
    void run(Workspace workspace) throws IOException, InterruptedException {
        Path input = folder == null ? fleet.data(seed).folder(workspace) : folder.toRealPath();
        new BackupContest(input, xzThreads, LAUNCHER, workspace).run(System.out);
    }
}
