package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Http;
import dev.wayload.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// For Elasticsearch and OpenSearch. It never refreshes unasked, since a finished run must have done that.
final class SearchInspector extends ServerInspector {
    private static final int MAX_HITS = 10_000;

    SearchInspector(TestServer server) {
        super(server);
    }

    private String search(String table) {
        return "/" + name + "-" + table + "/_search?ignore_unavailable=true&allow_partial_search_results=false&size="
                + MAX_HITS;
    }

    @Override
    public List<Map<String, String>> rows(String table) {
        Http.Reply reply = server.send("GET", search(table), "");
        assertThat(reply.status()).as(reply::text).isEqualTo(200);
        List<Map<String, String>> rows = new ArrayList<>();
        try (JsonParser parser = JsonMapper.shared().createParser(reply.body())) {
            while (parser.nextToken() != null) {
                if (parser.isExpectedStartObjectToken() && "_source".equals(parser.currentName()))
                    rows.add(row(parser));
            }
        }
        assertThat(rows.size()).isLessThan(MAX_HITS);
        return rows;
    }

    @Override
    public void deleteRow(String table, int id) {
        JsonNode hit = server.json("GET", search(table) + "&q=id:" + id, "").at("/hits/hits/0");
        server.json(
                "DELETE",
                "/" + hit.get("_index").asString() + "/_doc/" + hit.get("_id").asString() + "?refresh=true",
                "");
    }

    @Override
    List<String> inventory() {
        List<String> items = new ArrayList<>();
        indices().forEachEntry((index, about) -> {
            JsonNode settings = about.at("/settings/index");
            items.add("index " + index + ", aliases " + about.path("aliases").propertyNames() + ", refresh "
                    + settings.path("refresh_interval") + ", replicas " + settings.path("number_of_replicas")
                    + ", translog " + settings.path("translog") + ", blocks " + settings.path("blocks"));
        });
        for (JsonNode template : server.json("GET", "/_index_template", "").path("index_templates")) {
            String templateName = template.get("name").asString();
            if (templateName.startsWith(name))
                items.add("template " + templateName + " " + template.at("/index_template/template/settings"));
        }
        return items.stream().map(item -> item.replace(name, "")).sorted().toList();
    }

    private JsonNode indices() {
        return server.json("GET", "/*" + name + "*?expand_wildcards=all", "");
    }

    @Override
    void createMismatched(String table) {
        server.json("PUT", "/" + name + "-" + table, "{\"mappings\": {\"properties\": {\"id\": {\"type\": \"ip\"}}}}");
        server.json("POST", "/" + name + "-" + table + "/_doc?refresh=true", "{\"id\": \"127.0.0.1\"}");
    }

    @Override
    void refresh() {
        server.json("POST", "/" + name + "-*/_refresh", "");
    }

    @Override
    void drop() {
        if (!indices().isEmpty())
            server.json("DELETE", "/" + String.join(",", indices().propertyNames()), "");
    }
}
