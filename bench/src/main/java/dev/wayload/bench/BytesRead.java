package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Counts the bytes that a command reads from the files in one folder. It watches from outside, with `strace`, so a
/// read that the page cache serves counts too, and one that is repeated counts again.
///
/// @param output what the command printed
record BytesRead(long bytes, String output) {
    private static final String CALLS = "trace=read,readv,pread64,preadv,preadv2,mmap";

    /// Such as `pread64(7</lake/pings/a.parquet>, ""..., 4096, 0) = 4096`.
    private static final Pattern READ = Pattern.compile("p?read\\w*\\(\\d+<(?<file>.*?)>, .* = (?<bytes>\\d+)");

    /// What is touched of a mapping cannot be seen, so all of it counts.
    private static final Pattern MAP =
            Pattern.compile("mmap\\(\\w+, (?<bytes>\\d+), .*\\d<(?<file>.*)>, \\w+\\) = 0x.*");

    static BytesRead by(List<String> command, Path folder, Workspace workspace)
            throws IOException, InterruptedException {
        Path logs = Files.createDirectory(workspace.resolve("strace"));
        // A log for each thread, so that no call is split over two lines.
        var traced = new ArrayList<>(List.of("strace", "-ff", "-y", "-s", "0", "-e", CALLS, "-o", logs + "/thread"));
        traced.addAll(command);
        String output =
                ProcessRun.of(String.join(" ", command), traced, "", workspace).output();
        String inFolder = folder.toRealPath() + "/";
        long bytes = 0;
        for (Path log : Workspace.files(logs)) {
            for (String line : Files.readAllLines(log)) {
                Matcher call = (line.startsWith("mmap") ? MAP : READ).matcher(line);
                if (call.matches() && call.group("file").startsWith(inFolder)) {
                    bytes += Long.parseLong(call.group("bytes"));
                }
            }
        }
        Workspace.deleteTree(logs);
        if (bytes == 0) {
            throw new RaceException("strace saw no read of any file in " + inFolder);
        }
        return new BytesRead(bytes, output);
    }
}
