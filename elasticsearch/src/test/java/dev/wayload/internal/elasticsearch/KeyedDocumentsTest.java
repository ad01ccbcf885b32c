package dev.wayload.internal.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.Counts;
import dev.wayload.LoadSummary;
import dev.wayload.testing.Fault;
import dev.wayload.testing.Http;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class KeyedDocumentsTest extends SearchFixture {
    private static final String KEYED = RECIPE.replace("sort: [id]", "key: id\n    version: at");

    private LoadSummary runKeyed(String file, String records) {
        return load(KEYED, file, records, "").run();
    }

    @Test
    void readsAndReplacesMoreRowsThanAPageHolds() {
        int rows = Documents.PAGE + 50;
        runKeyed("a.json", rides(1, rows));

        LoadSummary summary = runKeyed("b.json", rides(1, 10) + rides(11, rows).replace("2024", "2025"));

        assertThat(summary.tables().get("rides")).isEqualTo(new Counts(rows - 10, 0, 10, 0));
        assertThat(get("-oslo-2024/_count").get("count").asInt()).isEqualTo(10);
        assertThat(target().verify().problems()).isEmpty();
    }

    @Test
    void aRefusedUpdateStopsTheRunAndLeavesTheEarlierRow() {
        runKeyed("a.json", rides(1, 2));
        proxy.inject((request, server) -> isBulk(request) && request.text().contains("\"id\":2")
                ? Http.Reply.of(413, "text/plain", "Too large")
                : server.answer());
        String updates = rides(1, 3).replace("2024", "2025");

        assertThatThrownBy(() -> runKeyed("b.json", updates)).hasMessageContainingAll("refuses a row of", "b.json");
        assertHolds(1, 2);
        assertThat(indices()).containsExactly("oslo-2024");

        proxy.inject(Fault.NONE);
        runKeyed("b.json", updates);
        assertHolds(1, 3);
    }

    @Test
    void refusesAnIndexThatChangesItsSource() {
        runKeyed("a.json", rides(1, 2));
        server.json(
                "PUT",
                "/_component_template/" + prefix,
                "{\"template\": {\"mappings\": {\"_source\": {\"excludes\": [\"at\"]}}}}");
        String path = "/_index_template/" + prefix + "-rides";
        ObjectNode template = (ObjectNode) server.json("GET", path, "").at("/index_templates/0/index_template");
        template.putArray("composed_of").add(prefix);
        server.json("PUT", path, template.toString());

        assertThatThrownBy(() -> runKeyed("b.json", ride(3, "bergen"))).hasMessageContaining("_source");
        assertHolds(1, 2);
    }

    @Test
    void verifyCountsTheKeysWithSeveralRows() {
        runKeyed("a.json", rides(1, 3));
        server.json(
                "POST",
                "/" + prefix + "-oslo-2024/_doc?refresh=true",
                search("rides", "{\"term\": {\"id\": 2}}").getFirst().toString());

        assertThat(target().verify().problems())
                .anyMatch(problem -> problem.contains("several rows for 1 of its keys"));
    }
}
