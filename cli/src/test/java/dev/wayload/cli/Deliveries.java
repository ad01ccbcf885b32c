package dev.wayload.cli;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/// Inputs in two versions, which make several commits although they have few rows, and the rows that each should give.
final class Deliveries {
    static final String RECIPE = """
            name: trips
            tables:
              trips:
                files: "*.json"
                columns:
                  id: int32
                  day: date
                  padding: string
                partition: [day]
            """;

    /// With so little, an input of `LARGE_ROWS` gets a commit of its own.
    static final String MEMORY = "192m";

    /// Only a request with a large input's rows has a body of this size, compressed or not.
    static final int ROWS_REQUEST_BYTES = 50_000;

    private static final int LARGE_ROWS = 100;
    private static final int PADDING_BYTES = 4000;

    /// The `id` of each row, and the `raw` of each reject.
    final List<String> ids = new ArrayList<>();

    final List<String> rejects = new ArrayList<>();

    private final Path folder;

    private Deliveries(Path folder) {
        this.folder = folder;
    }

    /// A large input, and two small ones that share a commit.
    static Deliveries first(Path folder) {
        Deliveries deliveries = new Deliveries(folder);
        deliveries.write("a.json", 1000, LARGE_ROWS, 15);
        deliveries.write("b.json", 2000, 4, 15);
        deliveries.write("c.json", 3000, 4, 15);
        return deliveries;
    }

    /// Changes the large input and a small one, so that each leaves a day and gains one, and adds another.
    static Deliveries second(Path folder) {
        Deliveries deliveries = new Deliveries(folder);
        deliveries.write("a.json", 1050, LARGE_ROWS, 16);
        deliveries.write("b.json", 2002, 3, 16);
        deliveries.write("c.json", 3000, 4, 15);
        deliveries.write("d.json", 4000, 2, 16);
        return deliveries;
    }

    /// The rows fall on two days, and a reject follows them.
    private void write(String name, int firstId, int rows, int firstDayOfMonth) {
        Random random = new Random(firstId);
        byte[] padding = new byte[PADDING_BYTES];
        StringBuilder text = new StringBuilder();
        for (int id = firstId; id < firstId + rows; id++) {
            random.nextBytes(padding);
            text.append("{\"id\": " + id + ", \"day\": \"2024-06-" + (firstDayOfMonth + id % 2) + "\", \"padding\": \""
                    + HexFormat.of().formatHex(padding) + "\"}\n");
            ids.add(Integer.toString(id));
        }
        rejects.add("{\"id\": \"after " + firstId + "\"}");
        Dump.write(folder.resolve(name), text + rejects.getLast());
    }
}
