package dev.wayload.internal.backup;

import dev.wayload.internal.format.csv.CsvSample;
import dev.wayload.internal.parquet.PageCodec;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.Workers;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/// Makes the backup of one file in a staging folder, and checks it.
record FileBackup(Path staging, PageCodec codec, BackupWriter.Sizes sizes, SqlEngine engine, Workers workers) {
    /// A whole, checked backup. Giving it its name makes it durable.
    record Staged(Path file, Manifest manifest) {}

    /// @throws IOException if `csv` fails. A failure to write is unchecked, so that it does not pass for the input's.
    Staged stage(InputStream csv, Manifest.Source source) throws IOException {
        byte[] top = csv.readNBytes(CsvSample.BYTES);
        CsvTable table = CsvTable.of(top);
        Staged first = write(
                table,
                new SequenceInputStream(new ByteArrayInputStream(top), CloseShieldInputStream.wrap(csv)),
                source);
        try {
            Staged staged = table.fields().equals(first.manifest.fields()) ? first : rewrite(table, first);

            BackupCheck.readBack(staged.file, staged.manifest, engine, workers);
            return staged;
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException(
                    "the backup of " + source.location() + " failed its check: " + Failures.reason(e), e));
        }
    }

    /// Later values have asked for other types than the top of the file did. The source may be a stream that cannot be
    /// read twice, but the first backup is as good.
    private Staged rewrite(CsvTable table, Staged first) throws IOException {
        try (InputStream csv = new RestoredStream(first.file)) {
            return write(table, csv, first.manifest.source());
        } finally {
            Files.delete(first.file);
        }
    }

    private Staged write(CsvTable table, InputStream csv, Manifest.Source source) throws IOException {
        Path file = staging.resolve(UUID.randomUUID() + ".tmp");
        try (OutputStream out = new UncheckedFile(file)) {
            return new Staged(file, new BackupWriter(table, codec, sizes, workers).write(csv, source, out));
        }
    }

    private static final class UncheckedFile extends ProxyOutputStream {
        UncheckedFile(Path file) {
            super(Uncheck.get(() -> new BufferedOutputStream(Files.newOutputStream(file))));
        }

        @Override
        protected void handleIOException(IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
