package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// Wayload as a user starts it: through the launcher, with its default settings.
final class WayloadContender implements Contender {
    private final Path launcher;
    private final String recipe;
    private final Path input;
    private final Workspace workspace;
    private final Path lake;

    WayloadContender(Path launcher, String recipe, Path input, Workspace workspace) {
        this.launcher = launcher;
        this.recipe = recipe;
        this.input = input;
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
        return run("run", recipe, input.toString(), "--to", lake.toString());
    }

    @Override
    public List<String> figures(String sql) throws IOException, InterruptedException {
        String csv = run("query", lake.toString(), sql, "--format", "csv").output();
        return csv.lines().skip(1).flatMap(row -> Stream.of(row.split(",", -1))).toList();
    }

    /// Whole files, with their footers and indexes.
    @Override
    public long storedBytes(String table) throws IOException {
        try (var paths = Files.walk(lake.resolve(table))) {
            return paths.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }

    private ProcessRun run(String... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                .toList();
        return ProcessRun.of("wayload " + arguments[0], command, "", workspace);
    }
}
