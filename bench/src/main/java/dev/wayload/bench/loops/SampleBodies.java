package dev.wayload.bench.loops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.format.json.JsonDecoder;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.samples.Style;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/// A day's response bodies in memory, laid out in chunks as a run has them.
final class SampleBodies {
    private static final int CHUNK_BYTES = 4 << 20;

    final List<List<Document>> chunks = new ArrayList<>();

    private final Rejects rejects = new Rejects();
    private final TableBuilder table = new TableBuilder(HotLoop.RECIPE.tables().getFirst());
    private final JsonDecoder decoder = new JsonDecoder(table, rejects);
    private byte[] buffer = {};
    private int end;

    SampleBodies(Style style) throws IOException {
        MemberRouter router = new MemberRouter(HotLoop.RECIPE);
        HotLoop.DAY.withStyle(style).forEachFile((name, content) -> {
            Member member = requireNonNull(router.route(name.getBytes(UTF_8)));
            if (member.firstTable() != 0) return;
            if (end + content.length + Document.PADDING > buffer.length) {
                buffer = new byte[CHUNK_BYTES];
                end = 0;
                chunks.add(new ArrayList<>());
            }
            System.arraycopy(content, 0, buffer, end, content.length);
            chunks.getLast().add(new Document(member, buffer, end, end + content.length, 0, true));
            end += content.length + 1;
        });
    }

    List<Batch> decode() {
        List<Batch> batches = new ArrayList<>();
        for (List<Document> chunk : chunks) {
            for (Document document : chunk) {
                table.startFile(
                        document.member().path(),
                        requireNonNull(document.member().spans()[0]));
                decoder.decode(document);
            }
            batches.add(table.takeBatch());
            decoder.finishRound();
            rejects.truncate(0);
        }
        return batches;
    }
}
