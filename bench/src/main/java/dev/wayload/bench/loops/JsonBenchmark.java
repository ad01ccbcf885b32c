package dev.wayload.bench.loops;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.format.Document;
import dev.wayload.samples.Style;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/// JSON into columns, beside Jackson reading the same values and keeping none.
@SuppressWarnings("NullAway.Init")
public class JsonBenchmark extends HotLoop {
    @Param
    public Style style;

    private final JsonFactory jackson = new JsonFactory();
    private SampleBodies bodies;

    @Setup
    public void generate() throws IOException {
        bodies = new SampleBodies(style);
    }

    @Benchmark
    public List<Batch> wayload() {
        return bodies.decode();
    }

    @Benchmark
    public long jacksonTokensOnly() {
        long sum = 0;
        for (List<Document> chunk : bodies.chunks) for (Document document : chunk) sum += read(document);
        return sum;
    }

    private long read(Document document) {
        long sum = 0;
        try (JsonParser parser = jackson.createParser(
                ObjectReadContext.empty(), document.bytes(), document.start(), document.end() - document.start())) {
            for (JsonToken token; (token = parser.nextToken()) != null; ) {
                if (token == JsonToken.VALUE_STRING) sum += parser.getStringLength();
                else if (token == JsonToken.VALUE_NUMBER_INT) sum += parser.getLongValue();
            }
            return sum;
        } catch (JacksonException errorPage) {
            return 0;
        }
    }
}
