package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/// ClickHouse running a script in a process of its own, with no server or network between it and the files.
final class ClickHouseContender implements Contender {
    static final String DATABASE = "race";
    private static final String USE_DATABASE =
            "CREATE DATABASE IF NOT EXISTS " + DATABASE + "; USE " + DATABASE + ";\n";

    private final Path libchdb;
    private final String script;
    private final Workspace workspace;
    private final Path database;

    ClickHouseContender(Path libchdb, String script, Workspace workspace) {
        this(libchdb, script, workspace.resolve("clickhouse"), workspace);
    }

    ClickHouseContender(Path libchdb, String script, Path database, Workspace workspace) {
        this.libchdb = libchdb;
        this.script = script;
        this.workspace = workspace;
        this.database = database;
    }

    /// The command line that runs [ClickHouseLocal] on a database folder.
    static List<String> command(Path libchdb, Path database) {
        return ChildJvm.command(
                "-cp",
                ChildJvm.ownClassPath(),
                ClickHouseLocal.class.getName(),
                libchdb.toString(),
                database.toString());
    }

    @Override
    public String name() {
        return "ClickHouse";
    }

    @Override
    public void warmUp() throws IOException, InterruptedException {
        run("SELECT 1");
    }

    @Override
    public ProcessRun load() throws IOException, InterruptedException {
        Workspace.deleteTree(database);
        return run(script);
    }

    @Override
    public List<String> figures(String sql) throws IOException, InterruptedException {
        return run(sql).tabSeparated();
    }

    /// The table at its smallest: fully merged, and its column data only, without marks and indexes.
    @Override
    public long storedBytes(String table) throws IOException, InterruptedException {
        String sql = "OPTIMIZE TABLE " + table + " FINAL;"
                + " SELECT sum(data_compressed_bytes) FROM system.parts WHERE active AND table = '" + table + "'";
        return Long.parseLong(figures(sql).getFirst());
    }

    private ProcessRun run(String sql) throws IOException, InterruptedException {
        return ProcessRun.of(name(), command(libchdb, database), USE_DATABASE + sql, workspace);
    }
}
