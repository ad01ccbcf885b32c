package dev.wayload.internal.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;
import java.util.concurrent.CountDownLatch;
import dev.wayload.testing.Dump;
import dev.wayload.testing.Fault;
import java.io.IOException;
import tools.jackson.databind.JsonNode;
import java.nio.file.Path;
import dev.wayload.testing.Program;
import org.junit.jupiter.api.Test;
import java.util.concurrent.TimeUnit;
import dev.wayload.Wayload;

class IndexSettingsTest extends SearchFixture {
    private JsonNode settings() {
        return get("-oslo-2024/_settings?flat_settings=true").findValue("settings");
    }

    @Test
    void theAddressGoesBeforeTheRecipe() {
        String recipe = RECIPE.replace("index:", "shards: 2\n      index:");
        load(recipe, "a.json", ride(1, "bergen"), "").run();
        load(recipe, "b.json", ride(2, "oslo"), "?shards=3&replicas=2").run();

        assertThat(get("-bergen-2024/_settings").findValue("number_of_shards").asString()).isEqualTo("2");
        assertThat(settings().get("index.number_of_shards").asString()).isEqualTo("3");
        assertThat(settings().get("index.number_of_replicas").asString()).isEqualTo("2");
        assertThat(settings().has("index.refresh_interval")).isFalse();
    }

    @Test
    void whatAKilledLoadHasChangedIsRestoredByTheNext() throws InterruptedException {
        run("a.json", rides(1, 2));
        server.json("PUT", "/" + prefix + "-rides/_settings", "{\"refresh_interval\": \"7s\", \"translog.durability\": \"async\"}");
        JsonNode before = settings();
        killAtItsFirstBulk(ride(3, "oslo") + ride(4, "bergen"));
        assertThat(settings().get("index.refresh_interval").asString()).isEqualTo("-1");
        assertThat(settings().get("index.translog.durability").asString()).isEqualTo("request");
        assertThat(settings().get("index.number_of_replicas").asString()).isEqualTo("1");
        assertThat(get("-bergen-2024/_settings").findValue("number_of_replicas").asString()).isEqualTo("0");

        
        run("b.json", ride(3, "oslo") + ride(4, "bergen"));

        assertThat(settings()).isEqualTo(before);
        assertThat(get("-bergen-2024/_settings").findValue("number_of_replicas").asString()).isEqualTo("1");
        assertHolds(1, 4);
    }

    /// Loads `b.json` in a process of its own.
    public static final class Loader {
        private Loader() {}

        public static void main(String[] arguments) {
            Wayload.load("recipe.yaml").from("b.json").to(arguments[0]).run();
        }
    }

    private void killAtItsFirstBulk(String records) throws InterruptedException {
        Dump.write(temp.resolve("b.json"), records);
        CountDownLatch sent = new CountDownLatch(1);
        proxy.inject((request, passOn) -> {
            if (!isBulk(request)) return passOn.answer();
            passOn.answer();
            sent.countDown();
            throw new IOException("The reply is lost.");
        });
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        try (Program loader = Program.start(temp, java, "-cp", System.getProperty("java.class.path"), Loader.class.getName(), proxy.address(prefix))) {
            assertThat(sent.await(2, TimeUnit.MINUTES)).as(loader::output).isTrue();
        }
        proxy.inject(Fault.NONE);
    }

    @Test
    void aForceMergeLeavesOneSegment() {
        run("a.json", rides(1, 2));
        run("b.json", rides(3, 4));
        assertThat(segments()).isGreaterThan(1);

        load(RECIPE, "c.json", rides(5, 6), "?force_merge=1").run();

        assertThat(segments()).isOne();
        assertHolds(1, 6);
    }

    private int segments() {
        return get("-rides/_stats/segments").at("/_all/primaries/segments/count").asInt();
    }
}
