package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.samples.TransitDay;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/// Does ClickHouse's dirty work: joins a day's files into `<day>.<table>.jsonl`, and leaves out the error bodies.
///
/// Each file becomes the line `{"path": ..., "content": ...}`, which spares ClickHouse parsing the path per record.
final class JsonLinesWriter {
    private JsonLinesWriter() {}

    static void write(TransitDay day, Path folder) throws IOException {
        try (var responses = open(folder, day, MvgTable.RESPONSES);
                var requests = open(folder, day, MvgTable.REQUESTS)) {
            day.forEachFile((name, content) -> {
                if (name.endsWith(MvgTable.REQUESTS.fileSuffix())) {
                    writeLine(requests, name, content);
                } else if (content[0] == '[') {
                    writeLine(responses, name, content);
                }
            });
            // Otherwise the kernel would flush these gigabytes during a timed run.
            responses.getFD().sync();
            requests.getFD().sync();
        }
    }

    private static FileOutputStream open(Path folder, TransitDay day, MvgTable table) throws IOException {
        return new FileOutputStream(
                folder.resolve(day.name() + table.jsonLinesSuffix()).toFile());
    }

    private static void writeLine(OutputStream out, String name, byte[] content) throws IOException {
        String oneLine = new String(content, UTF_8).replace("\n", "");
        out.write(("{\"path\":\"" + name + "\",\"content\":" + oneLine + "}\n").getBytes(UTF_8));
    }
}
