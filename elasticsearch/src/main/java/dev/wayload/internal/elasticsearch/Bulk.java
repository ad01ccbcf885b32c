package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ByteSink;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/// The body of a bulk request. An item is a line with its action and, unless it deletes, a line with its document.
final class Bulk {
    private final ByteSink lines;
    private int[] ends = new int[256];
    private int items;

    Bulk(int capacity) {
        lines = new ByteSink(capacity);
    }

    ByteSink lines() {
        return lines;
    }

    int items() {
        return items;
    }

    /// Makes an item of what has been written to [#lines] since the last one.
    void endItem() {
        if (items == ends.length) ends = Arrays.copyOf(ends, items * 2);
        ends[items++] = lines.size();
    }

    void add(JsonNode... itemLines) {
        for (JsonNode line : itemLines) {
            lines.write(Json.MAPPER.writeValueAsBytes(line));
            lines.write('\n');
        }
        endItem();
    }

    /// The lines of one item.
    List<String> item(int item) {
        return new String(lines.array(), start(item), ends[item] - start(item), UTF_8)
                .lines()
                .toList();
    }

    /// The lines of the given items, which are in order.
    ByteSink select(int[] chosen) {
        if (chosen.length == items) return lines;
        ByteSink some = new ByteSink(
                IntStream.of(chosen).map(item -> ends[item] - start(item)).sum());
        for (int item : chosen) some.write(lines.array(), start(item), ends[item] - start(item));
        return some;
    }

    private int start(int item) {
        return item == 0 ? 0 : ends[item - 1];
    }
}
