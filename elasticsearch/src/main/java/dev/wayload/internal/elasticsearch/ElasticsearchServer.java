package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.server.Address;
import dev.wayload.internal.server.Blobs;
import dev.wayload.internal.server.Intake;
import dev.wayload.internal.server.Journal;
import dev.wayload.internal.server.KeyScan;
import dev.wayload.internal.server.PartialRemoval;
import dev.wayload.internal.server.Server;
import dev.wayload.internal.server.StoredInput;
import dev.wayload.internal.server.Upload;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Elasticsearch or OpenSearch. Rows go straight into their indices, each with its input's number, so discarding an
/// upload and removing an input are both deletions by that number.
final class ElasticsearchServer implements Server {
    /// Counting repeated keys reads every document, which takes some seconds for this many.
    private static final long MAX_ROWS_TO_COMPARE = 500_000;

    private final Address address;
    private final Names names;
    private final Tuning tuning;
    private final Connection connection;
    private final Journal journal;
    private final OwnIndices own;
    private final Gates gates;
    private final LoadSettings settings;
    private final SupersededDocuments superseded;
    private @Nullable BulkQueue queue;

    ElasticsearchServer(Address address) {
        this.address = address;
        names = new Names(address.name());
        tuning = Tuning.of(address);
        connection = new Connection(address);
        journal = new IndexJournal(connection, names.ledger());
        own = new OwnIndices(connection, names);
        gates = new Gates(connection, names, journal);
        settings = new LoadSettings(connection, journal);
        superseded = new SupersededDocuments(own, new Blobs(journal));
    }

    @Override
    public Journal journal() {
        return journal;
    }

    /// Reading the keys back takes a good part of the time of loading them.
    @Override
    public @Nullable Path keyCache() {
        Path home = Path.of(System.getProperty("user.home"));
        String named = System.getenv("WAYLOAD_CACHE");
        if (named == null ? !Files.isWritable(home) : named.isEmpty()) return null;
        Path cache = named == null ? home.resolve(".cache/wayload") : Path.of(named);
        return cache.resolve("keys")
                .resolve(UUID.nameUUIDFromBytes(address.toString().getBytes(UTF_8))
                        .toString());
    }

    @Override
    public List<String> definitions(Recipe recipe) {
        return templates(recipe, Mapping.UNSIGNED_LONG).stream()
                .map(template -> template.definition(names))
                .toList();
    }

    private List<Template> templates(Recipe recipe, String uint64Type) {
        return Table.of(recipe).stream()
                .map(table -> new Template(table, new Mapping(table, uint64Type), tuning))
                .toList();
    }

    @Override
    public Intake prepare(Recipe recipe, RunOptions options, Predicate<String> known, Path scratch) throws IOException {
        List<Template> templates = templates(recipe, uint64Type(recipe));
        Set<String> aliases = new HashSet<>();
        for (Template template : templates)
            aliases.add(names.alias(template.table().name()));
        Map<String, TableIndices> tables = new HashMap<>();
        for (Template template : templates) {
            TableIndices indices = new TableIndices(own, template, aliases);
            indices.prepare(known.test(template.table().name()), options.reload());
            tables.put(template.table().name(), indices);
        }
        stopSending();
        queue = new BulkQueue(tuning.concurrency(), tuning.bulkBytesWithin(options.memory()));
        return new IndexIntake(tables, own, gates, settings, superseded, queue, tuning.mergedSegments());
    }

    /// Where the server has no unsigned type, a keyword at least keeps every digit.
    private String uint64Type(Recipe recipe) throws IOException {
        boolean needed = recipe.schemas().stream()
                .flatMap(table -> table.fields().stream())
                .anyMatch(field -> field.type().kind() == Kind.UINT64);
        if (!needed) return Mapping.UNSIGNED_LONG;
        ObjectNode trial = Json.object("index_patterns", List.of(names.gates())).put("priority", Template.PRIORITY);
        trial.withObject("/template/mappings/properties/trial").put("type", Mapping.UNSIGNED_LONG);
        return connection.call(Request.of("POST", "/_index_template/_simulate").with(trial), reply -> {
            if (reply.status() == 400 && reply.json().toString().contains(Mapping.UNSIGNED_LONG)) return "keyword";
            reply.ok();
            return Mapping.UNSIGNED_LONG;
        });
    }

    @Override
    public JsonNode planRemoval(List<StoredInput> removed, Collection<StoredInput> staying) {
        return Json.object();
    }

    /// The gates tell which indices have new rows, so they are closed only once those show.
    @Override
    public void complete(Upload upload, boolean resumed) throws IOException {
        for (String index : gates.find(names.gates(upload)).values()) new Documents(connection, index).refresh();
        gates.close(names.gates(upload));
        delete(upload.tables(), upload.removed().keySet());
        delete(upload.partial().emptied(), upload.partial().retired());
        for (PartialRemoval.Superseded rows : upload.partial().superseded()) superseded.delete(rows);
    }

    @Override
    public void discard(Upload upload) throws IOException {
        stopSending();
        gates.close(names.gates(upload));
        delete(upload.tables(), upload.inputs().keySet());
    }

    private void delete(List<String> tables, Collection<Integer> inputs) throws IOException {
        if (inputs.isEmpty()) return;
        for (String index : own.of(tables)) new Documents(connection, index).delete(inputs);
    }

    private void stopSending() {
        if (queue != null) queue.close();
    }

    @Override
    public void restore() throws IOException {
        // The last request of a killed loader may have opened a gate after its upload was discarded.
        gates.close(names.gates());
        settings.restore(own);
        own.dropEmpty();
    }

    @Override
    public Holdings holdings(String table, Collection<StoredInput> inputs) throws IOException {
        List<String> indices = own.of(List.of(table));
        JsonNode statistics = own.statistics();
        Map<Integer, Long> rowsByInput = new HashMap<>();
        long bytes = 0;
        for (String index : indices) {
            new Documents(connection, index)
                    .countByInput()
                    .forEach((input, rows) -> rowsByInput.merge(input, rows, Long::sum));
            bytes += statistics.path(index).at("/primaries/store/size_in_bytes").asLong(0);
        }
        long rows = rowsByInput.values().stream().mapToLong(Long::longValue).sum();
        return new Holdings(rows, indices.size(), bytes, rowsByInput, List.of());
    }

    @Override
    public void scan(KeyScan scan, RowReader.Sink sink) throws IOException {
        new KeySearch(own, scan).read(sink);
    }

    @Override
    public long repeatedKeys(KeyScan keys, long rows) throws IOException {
        return rows > MAX_ROWS_TO_COMPARE ? 0 : new KeySearch(own, keys).countRepeated();
    }

    @Override
    public void close() {
        stopSending();
        connection.close();
    }
}
