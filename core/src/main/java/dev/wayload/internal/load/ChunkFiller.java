package dev.wayload.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.format.Cut;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.csv.CsvText;
import dev.wayload.internal.format.parquet.OrcInput;
import dev.wayload.internal.format.parquet.ParquetInput;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.UnmatchedFiles;
import dev.wayload.internal.ledger.ContentsBuilder;
import dev.wayload.internal.pack.PackedFile;
import dev.wayload.internal.recipe.Format;
import dev.wayload.internal.sql.SqlSession;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/// Copies an input's members into chunks, splitting those that are too large for one, and fingerprints them.
final class ChunkFiller implements InputWalker.Visitor {
    /// Takes the chunks in the input's order.
    interface Sink {
        void accept(Chunk chunk) throws IOException;

        /// Returns when every chunk so far has been decoded.
        void awaitAll() throws IOException;
    }

    /// Parquet's values take several times the bytes of a chunk's text, but need no buffer, and each slice costs a
    /// query.
    private static final int SLICE_CHUNKS = 4;

    private final RunContext run;
    private final ContentsBuilder contents;
    private final UnmatchedFiles unmatched;
    private final Sink sink;
    private final MemberSyntax syntax;
    private Chunk chunk;
    /// The current member's bytes are `[start, end)` of the chunk.
    private int start;
    private int end;
    private long lineShift;
    private boolean whole;

    ChunkFiller(RunContext run, ContentsBuilder contents, UnmatchedFiles unmatched, Sink sink) {
        this.run = run;
        this.contents = contents;
        this.unmatched = unmatched;
        this.sink = sink;
        syntax = new MemberSyntax(run.recipe);
        chunk = run.newChunk(0);
    }

    @Override
    public void member(Member member, InputStream content) throws IOException {
        Format format = syntax.begin(member);
        if (format.isColumnar()) {
            columnar(format, member, content);
            return;
        }
        begin();
        // The fingerprint is of the bytes as they are stored, whatever their encoding.
        InputStream text = format == Format.CSV ? CsvText.open(contents.tap(content), syntax.encoding()) : content;
        while (true) {
            if (room() <= 0) makeRoom(member);
            int count = text.read(chunk.bytes, end, room());
            if (count < 0) break;
            if (format == Format.JSON) contents.update(chunk.bytes, end, end + count);
            end += count;
        }
        boolean repeated = !endMember(member);
        if (repeated && !whole) throw new DamagedInputException("It holds " + member.name() + " twice. Pack it once.");
        add(member, repeated);
    }

    private boolean endMember(Member member) throws DamagedInputException {
        boolean isNew = contents.endMember(member);
        if (contents.retainedBytes() > run.memory.laneBytes() / 2) {
            throw new DamagedInputException("It has more than " + contents.members()
                    + " files. Split it, or give it more --memory and fewer --threads.");
        }
        return isNew;
    }

    /// Such a file is read from its end, so it is copied to disk first. The copy is also sure to be what was
    /// fingerprinted.
    private void columnar(Format format, Member member, InputStream content) throws IOException {
        if (member.name().endsWith(PackedFile.SUFFIX))
            throw new DamagedInputException(
                    "It belongs to a packed table. Run 'wayload unpack' on its lake first, or export the table.");
        try (SpooledFile copy = SpooledFile.of(contents.tap(content), run.spillFolder, "." + format.word());
                SpooledFile converted = new SpooledFile(Path.of(copy.path() + ".parquet"))) {
            boolean repeated = !endMember(member);
            SqlSession sql = run.plan.engine().session();
            ParquetInput input = format == Format.ORC
                    ? OrcInput.open(copy.path(), converted.path(), member, sql)
                    : ParquetInput.open(copy.path(), member, sql);
            for (ParquetInput.Slice slice : input.slices((long) SLICE_CHUNKS * run.narrowChunkBytes)) {
                nextChunk();
                chunk.add(new Chunk.Parquet(slice, repeated));
            }
            nextChunk();
            sink.awaitAll();
        }
    }

    @Override
    public void changeArchive() {
        contents.changeArchive();
    }

    @Override
    public void unreadable(Member member, String reason) throws IOException {
        begin();
        chunk.add(new Chunk.Json(
                new Document(member, chunk.bytes, start, end++, 0, true), !contents.endMember(member), reason));
    }

    @Override
    public void unmatched(byte[] path) {
        unmatched.add(new String(path, UTF_8));
    }

    void finish() throws IOException {
        handOver(chunk);
    }

    private void begin() throws IOException {
        // Most members are far smaller than this, and so are never moved.
        if (room() < chunk.bytes.length / 32) nextChunk();
        start = end;
        lineShift = 0;
        whole = true;
    }

    private void nextChunk() throws IOException {
        handOver(chunk);
        chunk = run.newChunk(0);
        end = 0;
    }

    private int room() {
        return chunk.bytes.length - Document.PADDING - end;
    }

    private void add(Member member, boolean repeated) throws DamagedInputException {
        chunk.add(syntax.item(member, chunk.bytes, start, end++, lineShift, whole, repeated));
    }

    /// Moves the member to a chunk of its own; or hands over a piece of it; or, failing that, takes a larger chunk.
    private void makeRoom(Member member) throws IOException {
        Chunk old = chunk;
        Cut cut = start > 0 ? null : syntax.cut(member, old.bytes, end, whole);
        if (cut == null && end - start >= run.memory.recordBytes())
            throw syntax.tooLarge(member, run.memory.recordBytes());
        int head = cut == null ? 0 : cut.headEnd() - cut.headStart();
        int resume = cut == null ? start : cut.resume();
        int kept = head + end - resume;
        Chunk next = run.newChunk(Math.min(2 * kept, run.memory.recordBytes()) + Document.PADDING);
        System.arraycopy(old.bytes, resume, next.bytes, head, end - resume);
        if (cut != null) {
            System.arraycopy(old.bytes, cut.headStart(), next.bytes, 0, head);
            long lines = Bytes.count(old.bytes, start, cut.headStart(), syntax.lineEnd())
                    + (long) Bytes.count(old.bytes, cut.headEnd(), resume, syntax.lineEnd());
            System.arraycopy(cut.closers(), 0, old.bytes, cut.end(), cut.closers().length);
            end = cut.end() + cut.closers().length;
            whole = false;
            add(member, false);
            lineShift += lines;
        }
        handOver(old);
        chunk = next;
        start = 0;
        end = kept;
    }

    private void handOver(Chunk filled) throws IOException {
        if (filled.isEmpty()) run.recycle(filled);
        else sink.accept(filled);
    }
}
