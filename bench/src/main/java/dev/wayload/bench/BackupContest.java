package dev.wayload.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/// Has Wayload and `xz -6` each back up the files in `folder` once, and reports only if both give back every byte.
///
/// Wayload's time includes reading its backup back and comparing every value; the race's own checks are not timed.
record BackupContest(Path folder, int xzThreads, Path launcher, Workspace workspace) {
    void run(PrintStream report) throws IOException, InterruptedException {
        List<Path> files = Workspace.files(folder);
        if (files.isEmpty() || !files.stream().allMatch(file -> file.toString().endsWith(".csv"))) {
            throw new RaceException(folder + " must hold .csv files, and nothing else.");
        }
        Path backup = workspace.resolve("backup");
        Path packed = workspace.resolve("backup.xz");
        var wayload = new WayloadContender(launcher, List.of(), workspace);
        wayload.warmUp();
        shell("cat -- \"$@\" >/dev/null", packed, files); // so that the first side does not pay for a cold cache
        ProcessRun ours = wayload.run("backup", folder.toString(), "--to", backup.toString());
        System.err.println("Wayload took " + ours.cost() + "; xz is next");
        ProcessRun xz = shell("exec xz -6 -T" + xzThreads + " -c -- \"$@\" >\"$0\"", packed, files);

        shell("cat -- \"$@\" | cmp - <(xz -dc \"$0\")", packed, files);
        Path restored = workspace.resolve("restored");
        wayload.run("export", backup.toString(), "--out", restored.toString());
        requireSameBytes(files, Workspace.files(restored));

        long ourBytes = Workspace.treeBytes(backup);
        long xzBytes = Files.size(packed);
        report.printf(
                Locale.ROOT,
                "Both give back all %,d bytes of CSV. Threads of xz: %d.%n%n",
                Workspace.treeBytes(folder),
                xzThreads);
        report.printf(Locale.ROOT, "Wayload %,15d bytes   %s%n", ourBytes, ours.cost());
        report.printf(Locale.ROOT, "xz -6   %,15d bytes   %s%n%n", xzBytes, xz.cost());
        report.printf(
                Locale.ROOT,
                "Wayload is %.1f times as fast as xz, and takes %.0f%% of its bytes.%n",
                xz.seconds() / ours.seconds(),
                100.0 * ourBytes / xzBytes);
    }

    private static void requireSameBytes(List<Path> files, List<Path> restored) throws IOException {
        if (restored.size() != files.size()) {
            throw new RaceException("The backup of " + files.size() + " files gave back " + restored.size() + ".");
        }
        for (int i = 0; i < files.size(); i++) {
            long offset = Files.mismatch(files.get(i), restored.get(i));
            if (offset >= 0) {
                throw new RaceException("The backup of " + files.get(i) + " differs from byte " + offset + " on.");
            }
        }
    }

    /// Runs `script` with `packed` as `$0` and the `files` as `$@`.
    private ProcessRun shell(String script, Path packed, List<Path> files) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of("bash", "-c", script, packed.toString()));
        files.forEach(file -> command.add(file.toString()));
        return ProcessRun.of(script, command, "", workspace);
    }
}
