package dev.wayload.internal.orc;

import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.internal.arrow.ArrowMemory;
import dev.wayload.internal.arrow.ArrowView;
import dev.wayload.internal.format.FormatLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import org.apache.arrow.memory.BufferAllocator;

/// Writes and reads ORC files.
public final class OrcLibrary implements FormatLibrary {
    @Override
    public FileFormat format() {
        return FileFormat.ORC;
    }

    @Override
    public String name() {
        return "Apache ORC";
    }

    @Override
    public long write(Connection duck, String select, FileCodec codec, Path file) throws IOException, SQLException {
        return OrcWriter.write(duck, select, codec, file);
    }

    /// ORC's timestamps have nanoseconds in any year, which no type of DuckDB's holds. A column that turns out to use
    /// them is read again, as text.
    @Override
    public <T> T read(Connection duck, Path file, Need need, ViewWork<T> reading) throws IOException, SQLException {
        Set<Integer> timesAsText = new HashSet<>();
        while (true) {
            try (BufferAllocator memory = ArrowMemory.open();
                    OrcSource source = new OrcSource(file, need)) {
                OrcBatches batches = new OrcBatches(source, timesAsText, memory);
                try {
                    return ArrowView.show(duck, memory, batches, reading);
                } catch (SQLException e) {
                    IOException failure = batches.failure();
                    if (failure == null) throw e;
                    if (!(failure.getCause() instanceof OrcToArrow.FinerTimeException finer)) throw failure;
                    timesAsText.add(finer.columnId);
                }
            }
        }
    }
}
