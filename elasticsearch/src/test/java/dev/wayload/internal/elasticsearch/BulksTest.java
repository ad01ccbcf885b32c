package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import java.util.concurrent.atomic.AtomicReference;
import java.util.Base64;
import java.util.Collections;
import java.util.concurrent.CopyOnWriteArrayList;
import dev.wayload.testing.Dump;
import dev.wayload.testing.FaultProxy;
import dev.wayload.testing.Http;
import java.io.IOException;
import tools.jackson.databind.JsonNode;
import java.util.List;
import dev.wayload.Load;
import dev.wayload.LoadListener;
import tools.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import dev.wayload.WayloadException;

class BulksTest extends SearchFixture {
    @Test
    void onlyTheItemsThatWereTurnedAwayAreSentAgain() {
        List<Long> sizes = new CopyOnWriteArrayList<>();
        proxy.inject((request, passOn) -> {
            if (!isBulk(request)) return passOn.answer();
            List<String> lines = new String(request.body(), UTF_8).lines().toList();
            sizes.add(lines.size() / 2L);
            // The server takes the first four items, and is too busy for the others.
            int taken = Math.min(4, lines.size() / 2);
            ObjectNode reply = (ObjectNode) server.json("POST", request.path(), String.join("\n", lines.subList(0, 2 * taken)) + "\n");
            for (int item = taken; item < lines.size() / 2; item++) {
                reply.withArray("items").addObject().putObject("index").put("status", item % 2 == 0 ? 429 : 503).putObject("error").put("reason", "busy");
            }
            return Http.Reply.of(200, "application/json", reply.toString());
        });

        run("a.json", rides(1, 10));

        assertThat(sizes).containsExactly(10L, 6L, 2L);
        assertHolds(1, 10);
    }

    @Test
    void bulksAreSizedInBytesAndHalvedWhereTheyAreTooLarge() {
        List<Integer> sizes = new CopyOnWriteArrayList<>();
        proxy.inject((request, passOn) -> {
            if (!isBulk(request)) return passOn.answer();
            sizes.add(request.body().length);
            return request.body().length > 3000 ? Http.Reply.of(413, "text/html", "<h1>Too large</h1>") : passOn.answer();
        });

        load(RECIPE, "a.json", rides(1, 500), "?bulk_kb=8").run();

        assertThat(Collections.max(sizes)).isBetween(7900, 8192);
        assertHolds(1, 500);
    }

    @Test
    void aBlockedIndexFailsTheRunAndRejectsNothing() {
        run("a.json", rides(1, 2));
        server.json("PUT", "/" + prefix + "-rides/_settings", "{\"index.blocks.write\": true}");

        assertThatThrownBy(() -> run("b.json", rides(3, 4))).hasMessageContainingAll("403", "blocked");

        assertThat(get("-rejects/_count").get("count").asLong()).isZero();
        assertHolds(1, 2);
    }

    @Test
    void aLateBulkOfAFailedRunAddsNothing() {
        run("a.json", rides(1, 2));
        AtomicReference<FaultProxy.Request> late = new AtomicReference<>();
        proxy.inject((request, passOn) -> {
            if (!isBulk(request)) return passOn.answer();
            late.set(request);
            throw new IOException("The request is held up.");
        });
        assertThatThrownBy(load(RECIPE, "b.json", rides(3, 4), "?retries=0")::run).isInstanceOf(WayloadException.class);

        JsonNode reply = server.json("POST", late.get().path() + "&refresh=true", new String(late.get().body(), UTF_8));

        assertThat(reply.findValuesAsString("status")).containsExactly("404", "404");
        assertThat(get("@*/_alias").propertyNames()).containsExactly(prefix + "@ledger");
        assertHolds(1, 2);
    }

    @Test
    void aLargeInputIsRemovedPageByPage() {
        run("a.json", rides(101, 12_000));
        run("b.json", rides(1, 3));

        target().unload(List.of("1"), new LoadListener() {});

        assertHolds(1, 3);
    }

    @Test
    void anApiKeyIsSentAndNeverShown() {
        String key = Base64.getEncoder().encodeToString("id:hush".getBytes(UTF_8));
        proxy.inject((request, passOn) -> List.of("ApiKey " + key).equals(request.headers().remove("Authorization"))
                ? passOn.answer()
                : Http.Reply.of(401, "text/plain", "Unauthorized"));

        for (String wrong : List.of("hush", "hush hush\u0001")) {
            assertThatThrownBy(withKey(wrong)::run).hasMessageContaining("API key").hasMessageNotContaining("hush");
        }
        withKey(key).run();
        withKey("id:hush").run();

        assertThat(server.json("POST", "/" + prefix + "@ledger/_refresh", "")).isNotEmpty();
        assertThat(get("@ledger/_search?size=100").toString()).contains("a.json").doesNotContain("hush", key);
        assertHolds(1, 2);
    }

    private Load withKey(String key) {
        return load(RECIPE, "a.json", rides(1, 2), "?api_key_file=" + Dump.write(temp.resolve("key"), key + "\n"));
    }

    @Test
    void anotherKindOfServerIsNamedAsSuch() {
        proxy.inject((_, _) -> Http.Reply.of(200, "text/html", "<h1>Welcome</h1>"));

        assertThatThrownBy(() -> run("a.json", rides(1, 2))).hasMessageContaining("does not answer as Elasticsearch");
    }
}
