package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.work.Workers;
import java.io.IOException;
import tools.jackson.databind.JsonNode;

/// Merges an index's segments. That can take hours, so it runs as a task that no request has to outlast.
final class ForceMerge {
    private static final long FIRST_PAUSE_MILLIS = 20;
    private static final long LONGEST_PAUSE_MILLIS = 2000;

    private ForceMerge() {}

    static void run(Connection connection, String index, int segments) throws IOException {
        Request start =
                Request.of("POST", "/{}/_forcemerge?wait_for_completion=false&max_num_segments=" + segments, index);
        Request poll = Request.of(
                "GET", "/_tasks/{}", connection.call(start).path("task").asString(""));
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MILLIS)) {
            long millis = pause;
            Workers.interruptibly(() -> Thread.sleep(millis));
            JsonNode task = connection.call(poll);
            if (!task.path("completed").asBoolean(false)) continue;
            if (task.has("error") || task.at("/response/_shards/failed").asInt(0) > 0)
                throw new IOException("all rows are loaded, but it could not merge the segments of " + index);
            // Searches keep the old segments until then.
            new Documents(connection, index).refresh();
            return;
        }
    }
}
