package dev.wayload.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.json.JsonSplitter;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.UnmatchedFiles;
import dev.wayload.internal.ledger.ContentsBuilder;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Copies an input's members into chunks, splitting those that are too large for one, and fingerprints them.
final class ChunkFiller implements InputWalker.Visitor {
    private final RunContext run;
    private final ContentsBuilder contents;
    private final UnmatchedFiles unmatched;
    private final Consumer<Chunk> full;
    private Chunk chunk;
    /// The current member's bytes are `[start, end)` of the chunk.
    private int start;

    private int end;
    private long lineShift;
    private boolean whole;

    ChunkFiller(RunContext run, ContentsBuilder contents, UnmatchedFiles unmatched, Consumer<Chunk> full) {
        this.run = run;
        this.contents = contents;
        this.unmatched = unmatched;
        this.full = full;
        chunk = run.newChunk(0);
    }

    @Override
    public void member(Member member, InputStream content) throws IOException {
        begin();
        while (true) {
            if (room() <= 0) makeRoom(member);
            int count = content.read(chunk.bytes, end, room());
            if (count < 0) break;
            contents.update(chunk.bytes, end, end + count);
            end += count;
        }
        boolean repeated = !contents.endMember(member);
        if (repeated && !whole) throw new DamagedInputException("It holds " + member.name() + " twice. Pack it once.");
        if (contents.retainedBytes() > run.memory.laneBytes() / 2) {
            throw new DamagedInputException("It has more than " + contents.members()
                    + " files. Split it, or give it more --memory and fewer --threads.");
        }
        add(member, repeated, null);
    }

    @Override
    public void changeArchive() {
        contents.changeArchive();
    }

    @Override
    public void unreadable(Member member, String reason) throws IOException {
        begin();
        add(member, !contents.endMember(member), reason);
    }

    @Override
    public void unmatched(byte[] path) {
        unmatched.add(new String(path, UTF_8));
    }

    void finish() {
        handOver(chunk);
    }

    private void begin() {
        // Most members are far smaller than this, and so are never moved.
        if (room() < chunk.bytes.length / 32) {
            handOver(chunk);
            chunk = run.newChunk(0);
            end = 0;
        }
        start = end;
        lineShift = 0;
        whole = true;
    }

    private int room() {
        return chunk.bytes.length - Document.PADDING - end;
    }

    private void add(Member member, boolean repeated, @Nullable String obstacle) {
        chunk.bytes[end] = 0;
        chunk.add(
                new Chunk.Item(new Document(member, chunk.bytes, start, end++, lineShift, whole), repeated, obstacle));
    }

    /// Moves the member to a chunk of its own; or hands over a piece of it; or, failing that, takes a larger chunk.
    private void makeRoom(Member member) throws IOException {
        Chunk old = chunk;
        int length = end - start;
        old.bytes[end] = 0;
        JsonSplitter.Cut cut = start > 0 ? null : new JsonSplitter(tablesOf(member)).find(old.bytes, start, end);
        if (cut == null && length >= run.memory.recordBytes()) throw tooLarge(member);
        int head = cut == null ? 0 : cut.headEnd() - cut.headStart();
        int resume = cut == null ? start : cut.resume();
        int kept = head + end - resume;
        Chunk next = run.newChunk(Math.min(2 * kept, run.memory.recordBytes()) + Document.PADDING);
        System.arraycopy(old.bytes, resume, next.bytes, head, end - resume);
        if (cut != null) {
            System.arraycopy(old.bytes, cut.headStart(), next.bytes, 0, head);
            long lines = Bytes.count(old.bytes, start, cut.headStart(), '\n')
                    + (long) Bytes.count(old.bytes, cut.headEnd(), resume, '\n');
            System.arraycopy(cut.closers(), 0, old.bytes, cut.end(), cut.closers().length);
            end = cut.end() + cut.closers().length;
            whole = false;
            add(member, false, null);
            lineShift += lines;
        }
        handOver(old);
        chunk = next;
        start = 0;
        end = kept;
    }

    private DamagedInputException tooLarge(Member member) {
        return new DamagedInputException(member.name() + " has more than " + (run.memory.recordBytes() >> 20)
                + " MiB that cannot be read in parts. Either it is not JSON, or one record is that large, or the recipe takes a"
                + " field that follows the array of records. Save the records as JSON Lines.");
    }

    private List<TableRecipe> tablesOf(Member member) {
        List<TableRecipe> tables = new ArrayList<>();
        for (int table = 0; table < member.spans().length; table++) {
            if (member.spans()[table] != null) tables.add(run.recipe.tables().get(table));
        }
        return tables;
    }

    private void handOver(Chunk filled) {
        if (filled.isEmpty()) run.recycle(filled);
        else full.accept(filled);
    }
}
