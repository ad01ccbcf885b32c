package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// Wayload as a user starts it: through the launcher, with its default settings.
final class WayloadContender implements Contender {
    private final Path launcher;
    private final List<String> job;
    private final Workspace workspace;
    private final Path lake;

    /// @param job the arguments of `run`, without `--to`
    WayloadContender(Path launcher, List<String> job, Workspace workspace) {
        this.launcher = launcher;
        this.job = job;
        this.workspace = workspace;
        this.lake = workspace.resolve("lake");
    }

    @Override
    public String name() {
        return "Wayload";
    }

    @Override
    public void warmUp() throws IOException, InterruptedException {
        run("--version");
    }

    @Override
    public ProcessRun load() throws IOException, InterruptedException {
        Workspace.deleteTree(lake);
        return loadInto(lake.toString());
    }

    ProcessRun loadInto(String target) throws IOException, InterruptedException {
        return run(Stream.concat(Stream.of("run", "--to", target), job.stream()).toArray(String[]::new));
    }

    @Override
    public List<String> figures(String sql) throws IOException, InterruptedException {
        String csv = run("query", lake.toString(), sql, "--format", "csv").output();
        return csv.lines().skip(1).flatMap(row -> Stream.of(row.split(",", -1))).toList();
    }

    @Override
    public long storedBytes(String table) throws IOException {
        return Workspace.treeBytes(lake.resolve(table));
    }

    Path lake() {
        return lake;
    }

    ProcessRun run(String... arguments) throws IOException, InterruptedException {
        return ProcessRun.of("wayload " + arguments[0], command(List.of(arguments)), "", workspace);
    }

    List<String> command(List<String> arguments) {
        return Stream.concat(Stream.of(launcher.toString()), arguments.stream()).toList();
    }
}
