package dev.wayload.bench.loops;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.MemberRouter;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/// Reading every member of a .tar.zst, beside commons-compress and beside decompressing alone.
@SuppressWarnings("NullAway.Init")
public class ArchiveBenchmark extends HotLoop implements InputWalker.Visitor {
    private final byte[] buffer = new byte[1 << 17];
    private Path archive;
    private long bytes;

    @Setup
    public void generate() throws IOException {
        archive = Files.createTempFile("wayload-", ".tar.zst");
        DAY.writeArchive(archive);
    }

    @Benchmark
    public long wayload() throws IOException {
        Input.SourceFile file = new Input.SourceFile(archive, Files.size(archive), 0, true);
        new InputWalker(new MemberRouter(RECIPE), this, _ -> {}).walk(new Input("", List.of(file)));
        return bytes;
    }

    @Benchmark
    public long commonsCompress() throws IOException {
        try (TarArchiveInputStream tar = new TarArchiveInputStream(new BufferedInputStream(open(), buffer.length))) {
            while (tar.getNextEntry() != null) drain(tar);
        }
        return bytes;
    }

    @Benchmark
    public long zstdOnly() throws IOException {
        try (InputStream in = open()) {
            drain(in);
        }
        return bytes;
    }

    private InputStream open() throws IOException {
        return new ZstdInputStreamNoFinalizer(Files.newInputStream(archive));
    }

    private void drain(InputStream in) throws IOException {
        for (int count; (count = in.read(buffer)) >= 0; ) bytes += count;
    }

    @Override
    public void member(Member member, InputStream content) throws IOException {
        drain(content);
    }

    @Override
    public void unreadable(Member member, String reason) {
        throw new IllegalStateException(reason);
    }

    @Override
    public void unmatched(byte[] path) {
        throw new IllegalStateException(new String(path, UTF_8));
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(archive);
    }
}
