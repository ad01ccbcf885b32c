package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;

import com.clickhouse.client.api.ClickHouseException;
import com.clickhouse.client.api.Client;
import com.clickhouse.client.api.ClientFaultCause;
import com.clickhouse.client.api.ServerException;
import com.clickhouse.client.api.insert.InsertSettings;
import com.clickhouse.client.api.query.QueryResponse;
import com.clickhouse.client.api.query.QuerySettings;
import com.clickhouse.data.ClickHouseFormat;
import dev.wayload.UsageException;
import dev.wayload.Wayload;
import dev.wayload.WayloadException;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.server.Address;
import dev.wayload.internal.server.Entry;
import dev.wayload.internal.server.Retries;
import dev.wayload.internal.sql.RowReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/// One database of a server, reached through the official client. It connects when it is first asked something.
final class Database implements Closeable {
    private static final Set<Integer> PASSING_STATUSES = Set.of(408, 429, 502, 503, 504);

    /// Too many queries or parts, too little memory, a network failure, a replica without its Keeper, a shutdown,
    /// a session of [#once] that is gone or in use, or an earlier try that still runs.
    private static final Set<Integer> PASSING_CODES =
            Set.of(159, 202, 209, 210, 216, 236, 241, 242, 252, 319, 372, 373, 425, 473, 999);

    private static final Set<Integer> LOGIN_CODES = Set.of(192, 193, 194, 516);
    private static final int MAX_CONNECTIONS = 32;
    private static final int MAX_MESSAGE_CHARS = 400;

    private final Address address;
    private final Retries retries;
    private @Nullable Client client;

    Database(Address address) {
        this.address = address;
        retries = new Retries(address);
    }

    String name() {
        return address.name();
    }

    /// A table of this database, as SQL names it.
    String table(String table) {
        return Quoting.name(name()) + "." + Quoting.name(table);
    }

    /// The condition that picks a table of this database out of a system table.
    String isTable(String column, String table) {
        return "database = " + Quoting.literal(name()) + " AND " + column + " = " + Quoting.literal(table);
    }

    Retries retries() {
        return retries;
    }

    /// Runs a statement that may be repeated, and returns its rows as arrays.
    List<JsonNode> query(String sql) throws IOException {
        return retries.call(_ -> send(sql, new QuerySettings()));
    }

    long number(String sql) throws IOException {
        return query(sql).getFirst().get(0).asLong();
    }

    /// The rows of a query that gives a text and a number.
    Map<String, Long> numbers(String sql) throws IOException {
        Map<String, Long> numbers = new TreeMap<>();
        for (JsonNode row : query(sql))
            numbers.put(row.get(0).asString(), row.get(1).asLong());
        return numbers;
    }

    boolean has(String table) throws IOException {
        return number("SELECT count() FROM system.tables WHERE " + isTable("name", table)) > 0;
    }

    /// Runs a statement at most once. The client repeats any request that gets status 503, which a gateway may give
    /// after passing it on. So the statement uses up a session, and a repeat finds none.
    ///
    /// @param queryId by which it can be killed
    void once(String sql, @Nullable String queryId) throws IOException {
        String session = UUID.randomUUID().toString();
        send("SELECT 1", new QuerySettings().serverSetting("session_id", session));
        QuerySettings settings = new QuerySettings()
                .serverSetting("session_id", session)
                .serverSetting("session_check", "1")
                .serverSetting("close_session", "1");
        if (queryId != null) settings.setQueryId(queryId);
        send(sql, settings);
    }

    @SuppressWarnings("try") // the client declares that closing a response may throw anything
    private List<JsonNode> send(String sql, QuerySettings settings) throws IOException {
        settings.setFormat(ClickHouseFormat.JSONCompact);
        byte[] body = request(() -> {
            try (QueryResponse response = client().query(sql, settings).get()) {
                return response.getInputStream().readAllBytes();
            }
        });
        JsonNode result = Entry.JSON.readTree(body);
        if (result.has("exception"))
            throw new IOException(brief(result.get("exception").asString()));
        return result.path("data").valueStream().toList();
    }

    /// Hands over a result of any size as it arrives. After a passing failure it starts again, so rows may come twice.
    ///
    /// @param types those of its columns, as [NativeReader] takes them
    void stream(String sql, List<ColumnType> types, RowReader.Sink sink) throws IOException {
        retries.call(_ -> {
            QuerySettings settings =
                    new QuerySettings().setFormat(ClickHouseFormat.Native).serverSetting("wait_end_of_query", "0");
            QueryResponse response = request(() -> client().query(sql, settings).get());
            try (Closeable _ = () -> request(() -> {
                response.close();
                return true;
            })) {
                NativeReader blocks = new NativeReader(response.getInputStream(), types);
                for (Batch batch = request(blocks::next); batch != null; batch = request(blocks::next))
                    sink.accept(batch);
            }
            return true;
        });
    }

    /// Inserts one block. The table must keep a log of tokens, so that a repeat is dropped.
    ///
    /// @param token null if a repeat does no harm
    /// @param block is asked again for each try
    void insert(String table, Collection<String> columns, @Nullable String token, NativeBlock.Content block)
            throws IOException {
        InsertSettings settings = new InsertSettings().appCompressedData(true, "zstd");
        if (token != null) settings.setDeduplicationToken(token);
        String into = table(table) + " " + Quoting.names(columns);
        retries.call(_ -> request(() -> {
            client().insert(
                            into,
                            out -> {
                                try (NativeBlock writer = new NativeBlock(out, isLocal())) {
                                    block.writeTo(writer);
                                    writer.finish();
                                }
                            },
                            ClickHouseFormat.Native,
                            settings)
                    .get()
                    .close();
            return true;
        }));
    }

    private boolean isLocal() {
        return requireNonNull(address.endpoint().getHost()).matches("localhost|127(\\.\\d+){3}|\\[::1]");
    }

    private <T> T request(Callable<T> call) throws IOException {
        try {
            return call.call();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (Exception e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof WayloadException ours) throw ours;
                if (cause instanceof ServerException refusal) throw explain(refusal);
            }
            throw retries.unanswered(e);
        }
    }

    private IOException explain(ServerException refusal) {
        int status = refusal.getTransportProtocolCode();
        if (LOGIN_CODES.contains(refusal.getCode()) || (refusal.getCode() == 0 && (status == 401 || status == 403))) {
            throw new WayloadException(
                    "The server at " + address.endpoint() + " refuses the user or the password; check"
                            + " them in the address, WAYLOAD_USER and WAYLOAD_PASSWORD.");
        }
        // What a proxy writes may repeat the request, so only ClickHouse's own words are shown.
        String reason = refusal.getCode() == 0
                ? "it answers with status " + status
                : brief(String.valueOf(refusal.getMessage()));
        boolean passing =
                refusal.getCode() == 0 ? PASSING_STATUSES.contains(status) : PASSING_CODES.contains(refusal.getCode());
        return passing ? new Retries.Passing(reason, null) : new IOException(reason);
    }

    private static String brief(String message) {
        String words =
                message.replaceFirst("(?s)^.*?DB::Exception: ", "").replaceFirst("(?s)\\s*\\((version|queryId).*", "");
        return "it reports: " + words.substring(0, Math.min(words.length(), MAX_MESSAGE_CHARS));
    }

    private synchronized Client client() {
        if (client != null) return client;
        Client.Builder builder = new Client.Builder()
                .addEndpoint(
                        address.endpoint().getPort() < 0
                                ? address.endpoint() + usualPort()
                                : address.endpoint().toString())
                .setUsername(Objects.requireNonNullElse(address.user(), "default"))
                .setPassword(Objects.requireNonNullElse(address.secret("password"), ""))
                .setDefaultDatabase("system")
                .setConnectTimeout(Math.min(10, address.timeout().toSeconds()), ChronoUnit.SECONDS)
                .setSocketTimeout(address.timeout().toSeconds(), ChronoUnit.SECONDS)
                .setSocketTcpNodelay(true)
                .setMaxConnections(MAX_CONNECTIONS)
                .setMaxRetries(0)
                .retryOnFailures(ClientFaultCause.None)
                .useAsyncRequests(false)
                .compressServerResponse(false)
                .disableNativeCompression(true) // unused, and would leave its library in the temporary folder
                .setClientName("wayload/" + Wayload.version());
        Path authority = address.file("ca_file");
        if (authority != null) builder.setRootCertificate(authority.toString());
        settings().forEach(builder::serverSetting);
        try {
            client = builder.build();
        } catch (ClickHouseException e) {
            throw new UsageException("Cannot use the target's address" + (authority == null ? "" : " and its ca_file")
                    + ": " + e.getMessage() + ".");
        }
        return client;
    }

    private String usualPort() {
        return address.endpoint().getScheme().equals("https") ? ":8443" : ":8123";
    }

    /// What the guarantees rest on, whatever the user's profile says.
    private static Map<String, String> settings() {
        return Map.of(
                "wait_end_of_query", "1", // so that a failure cannot follow status 200
                "async_insert", "0",
                "insert_deduplicate", "1",
                "input_format_null_as_default", "1",
                "max_partitions_per_insert_block", "0",
                "mutations_sync", "1",
                "select_sequential_consistency", "1",
                "use_query_cache", "0",
                "output_format_json_quote_64bit_integers", "0");
    }

    @Override
    public synchronized void close() {
        if (client != null) client.close();
    }
}
