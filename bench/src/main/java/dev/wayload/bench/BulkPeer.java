package dev.wayload.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import tools.jackson.databind.json.JsonMapper;

/// A peer that sends ready-made bulk bodies from memory, and so pays nothing for reading, deriving or writing JSON.
///
/// @param setUp the requests that create its indices, which are not timed
/// @param queues each is worked off by `threadsEach` threads
record BulkPeer(String name, List<SearchCall> setUp, List<List<SearchCall>> queues, int threadsEach) {
    private static final int ARTICLE_BULK_DOCUMENTS = 1000;
    private static final String ONLY_ERRORS = "/_bulk?filter_path=errors";

    /// Wayload's own bodies, ids, mapping and load-time settings.
    static BulkPeer replay(List<SearchCall> recorded, int concurrency) {
        List<SearchCall> setUp = recorded.stream()
                .filter(call -> createsTemplateOrIndex(call)
                        || opensAlias(call)
                        || (call.path().endsWith("/_settings") && call.text().contains("\"-1\"")))
                .toList();
        List<SearchCall> bulks = recorded.stream()
                .filter(SearchCall::isBulk)
                .map(call -> new SearchCall("POST", ONLY_ERRORS, call.body()))
                .toList();
        return new BulkPeer("Replay", setUp, List.of(bulks), concurrency);
    }

    /// 1,000 documents a bulk, a thread for each file, the server's own ids and its default settings.
    ///
    /// @param indexAll whether every field gets a search index, as by default, or only those that the recipe says
    static BulkPeer article(String name, List<SearchCall> recorded, boolean indexAll) {
        List<SearchCall> setUp = recorded.stream()
                .filter(BulkPeer::createsTemplateOrIndex)
                .map(call -> indexAll
                        ? new SearchCall(call.method(), call.path(), call.text().replace(",\"index\":false", ""))
                        : call)
                .toList();
        Map<String, String> indexByAlias = new HashMap<>();
        recorded.stream()
                .filter(BulkPeer::opensAlias)
                .map(call -> JsonMapper.shared().readTree(call.body()).at("/actions/0/add"))
                .forEach(add -> indexByAlias.put(
                        add.path("alias").asString(), add.path("index").asString()));
        Map<Integer, FileBulks> files = new TreeMap<>();
        recorded.stream().filter(SearchCall::isBulk).forEach(bulk -> {
            List<String> lines = bulk.text().lines().toList();
            for (int line = 0; line < lines.size(); line += 2) {
                String alias = JsonMapper.shared()
                        .readTree(lines.get(line))
                        .at("/index/_index")
                        .asString();
                String document = lines.get(line + 1);
                files.computeIfAbsent(
                                JsonMapper.shared()
                                        .readTree(document)
                                        .path("_input")
                                        .asInt(),
                                _ -> new FileBulks())
                        .add(requireNonNull(indexByAlias.get(alias)), document);
            }
        });
        return new BulkPeer(
                name, setUp, files.values().stream().map(FileBulks::finish).toList(), 1);
    }

    private static boolean createsTemplateOrIndex(SearchCall call) {
        return call.method().equals("PUT") && call.path().matches("/(_index_template/)?[^/]+");
    }

    private static boolean opensAlias(SearchCall call) {
        return call.path().equals("/_aliases") && call.text().contains("\"add\"");
    }

    void prepare(SearchServer server) throws IOException, InterruptedException {
        for (SearchCall call : setUp) server.call(call);
    }

    void send(SearchServer server) throws InterruptedException {
        List<Callable<Boolean>> senders = new ArrayList<>();
        for (List<SearchCall> bulks : queues) {
            Queue<SearchCall> left = new ConcurrentLinkedQueue<>(bulks);
            senders.addAll(Collections.nCopies(threadsEach, () -> {
                for (SearchCall bulk; (bulk = left.poll()) != null; ) {
                    if (server.call(bulk).path("errors").asBoolean()) throw new RaceException("Some items failed.");
                }
                return true;
            }));
        }
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (Future<Boolean> sender : threads.invokeAll(senders)) sender.get();
        } catch (ExecutionException e) {
            throw new RaceException(name + " failed: " + e.getCause());
        }
    }

    private static final class FileBulks {
        private final List<SearchCall> bulks = new ArrayList<>();
        private final List<String> items = new ArrayList<>();

        void add(String index, String document) {
            items.add("{\"index\":{\"_index\":\"" + index + "\"}}\n" + document + "\n");
            if (items.size() == ARTICLE_BULK_DOCUMENTS) finish();
        }

        List<SearchCall> finish() {
            if (!items.isEmpty()) bulks.add(new SearchCall("POST", ONLY_ERRORS, String.join("", items)));
            items.clear();
            return bulks;
        }
    }
}
