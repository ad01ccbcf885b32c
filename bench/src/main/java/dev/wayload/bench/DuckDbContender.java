package dev.wayload.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// DuckDB running a script in a process of its own, which fills a folder for each table with Parquet files.
///
/// It uses the driver of the launcher's build, whose native library is already unpacked, so it starts as fast as it
/// does within Wayload.
final class DuckDbContender implements Contender {
    /// @param folders those below `root` that the script expects; the first name of each is a table's
    /// @param synced whether the files must be on disk when the clock stops, which DuckDB does not see to
    record Store(Path root, List<String> folders, boolean synced) {}

    private static final String NAME = "DuckDB";

    private final Path launcher;
    private final String script;
    private final Store store;
    private final Workspace workspace;

    DuckDbContender(Path launcher, String script, Store store, Workspace workspace) {
        this.launcher = launcher;
        this.script = script;
        this.store = store;
        this.workspace = workspace;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void warmUp() throws IOException, InterruptedException {
        ProcessRun.of("The launcher's build", List.of(launcher.toString(), "--version"), "", workspace);
        run("SELECT 1");
    }

    @Override
    public ProcessRun load() throws IOException, InterruptedException {
        Workspace.deleteTree(store.root);
        for (String folder : store.folders) {
            Files.createDirectories(store.root.resolve(folder));
        }
        return store.synced ? run(script, store.root.toString()) : run(script);
    }

    @Override
    public List<String> figures(String sql) throws IOException, InterruptedException {
        String views = store.folders.stream()
                .map(folder -> Path.of(folder).getName(0))
                .distinct()
                .map(table -> "CREATE VIEW " + table + " AS FROM " + FullScan.files(store.root.resolve(table)) + ";")
                .collect(joining());
        return run(views + sql).tabSeparated();
    }

    @Override
    public long storedBytes(String name) throws IOException {
        return Workspace.treeBytes(store.root.resolve(name));
    }

    private ProcessRun run(String sql, String... syncedFolders) throws IOException, InterruptedException {
        return run(launcher, sql, workspace, syncedFolders);
    }

    /// Runs [DuckDbLocal] with the driver of a launcher that is already built.
    static ProcessRun run(Path launcher, String sql, Workspace workspace, String... syncedFolders)
            throws IOException, InterruptedException {
        Path app = launcher.resolveSibling(".build/app");
        var command = new ArrayList<>(ChildJvm.command(
                "-Djava.library.path=" + app.resolve("native"),
                "-cp",
                ChildJvm.ownClassPath() + ":" + app.resolve("jars/*"),
                DuckDbLocal.class.getName()));
        command.addAll(List.of(syncedFolders));
        return ProcessRun.of(NAME, command, sql, workspace);
    }
}
