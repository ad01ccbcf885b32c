package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// Wayload loading into a ClickHouse server on the same cores. The server is started before the clock, and its memory
/// is not counted.
final class ServerContender implements Contender {
    private static final String SERVE = "SYSTEM START LISTEN HTTP;"
            + " SELECT sleepEachRow(1) FROM system.numbers SETTINGS max_block_size = 1 FORMAT Null";

    private final Path libchdb;
    private final Path folder;
    private final WayloadContender wayload;
    private final ClickHouseContender store;

    /// @param tables statements that create the tables beforehand, if Wayload is not to
    ServerContender(Path libchdb, String tables, WayloadContender wayload, Workspace workspace) {
        this.libchdb = libchdb;
        this.wayload = wayload;
        folder = workspace.resolve("server");
        store = new ClickHouseContender(libchdb, tables + "SELECT 1", folder, workspace);
    }

    @Override
    public String name() {
        return wayload.name();
    }

    @Override
    public void warmUp() throws IOException, InterruptedException {
        wayload.warmUp();
    }

    @Override
    public ProcessRun load() throws IOException, InterruptedException {
        store.load();
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        List<String> command = new ArrayList<>(ClickHouseContender.command(libchdb, folder));
        command.addAll(List.of("--listen_host=127.0.0.1", "--http_port=" + port));
        Process server = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectErrorStream(true)
                .start();
        try {
            try (OutputStream statements = server.getOutputStream()) {
                statements.write(SERVE.getBytes(UTF_8));
            }
            while (server.isAlive() && !listens(port)) Thread.sleep(100);
            return wayload.loadInto("clickhouse+http://127.0.0.1:" + port + "/" + ClickHouseContender.DATABASE);
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    private static boolean listens(int port) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public List<String> figures(String sql) throws IOException, InterruptedException {
        return store.figures(sql);
    }

    @Override
    public long storedBytes(String table) throws IOException, InterruptedException {
        return store.storedBytes(table);
    }
}
