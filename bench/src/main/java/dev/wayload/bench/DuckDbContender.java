package dev.wayload.bench;

import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// DuckDB running a script in a process of its own, which fills one table's folder with Parquet files.
///
/// It uses the driver of the launcher's build, whose native library is already unpacked, so it starts as fast as it
/// does within Wayload.
final class DuckDbContender implements Contender {
    private final Path launcher;
    private final String script;
    private final Path table;
    private final Workspace workspace;

    /// @param table the folder that `script` writes into, named as the table is
    DuckDbContender(Path launcher, String script, Path table, Workspace workspace) {
        this.launcher = launcher;
        this.script = script;
        this.table = table;
        this.workspace = workspace;
    }

    @Override
    public String name() {
        return "DuckDB";
    }

    @Override
    public void warmUp() throws IOException, InterruptedException {
        ProcessRun.of("The launcher's build", List.of(launcher.toString(), "--version"), "", workspace);
        run("SELECT 1");
    }

    @Override
    public ProcessRun load() throws IOException, InterruptedException {
        Workspace.deleteTree(table);
        Files.createDirectories(table);
        return run(script);
    }

    @Override
    public List<String> figures(String sql) throws IOException, InterruptedException {
        return run("CREATE VIEW " + table.getFileName() + " AS FROM " + Sql.literal(table + "/**/*.parquet") + ";"
                        + sql)
                .tabSeparated();
    }

    @Override
    public long storedBytes(String name) throws IOException {
        return Workspace.treeBytes(table.resolveSibling(name));
    }

    private ProcessRun run(String sql) throws IOException, InterruptedException {
        Path app = launcher.resolveSibling(".build/app");
        List<String> command = ChildJvm.command(
                "-Djava.library.path=" + app.resolve("native"),
                "-cp",
                ChildJvm.ownClassPath() + ":" + app.resolve("jars/*"),
                DuckDbLocal.class.getName());
        return ProcessRun.of(name(), command, sql, workspace);
    }
}
