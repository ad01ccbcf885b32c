package dev.wayload.internal.orc;

import dev.wayload.internal.format.FormatLibrary;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.util.StreamWrapperFileSystem;
import org.jspecify.annotations.Nullable;

/// An open ORC file. It reads only the columns that are needed, and skips what its statistics rule out.
final class OrcSource implements Closeable {
    private static final int BATCH_ROWS = 1 << 13;

    private final FSDataInputStream in;
    private final TypeDescription schema;
    private final List<Integer> columns;
    private final RecordReader rows;
    private final VectorizedRowBatch batch;

    OrcSource(Path file, FormatLibrary.Need need) throws IOException {
        in = new FSDataInputStream(new SeekableFile(file));
        try {
            Configuration settings = new Configuration(false);
            Reader reader = unlessDamaged(() -> open(Files.size(file), settings));
            schema = reader.getSchema();
            if (schema.getCategory() != TypeDescription.Category.STRUCT
                    || schema.getChildren().isEmpty()) throw new IOException("it has no columns");
            // Of the writers that do not name their calendar, only Java's count Julian days before 1582.
            OrcConf.PROLEPTIC_GREGORIAN_DEFAULT.setBoolean(
                    settings,
                    reader.getWriterVersion().getWriterImplementation() != OrcFile.WriterImplementation.ORC_JAVA);
            columns = IntStream.range(0, schema.getChildren().size())
                    .filter(column -> need.columns().isEmpty()
                            || need.columns().contains(schema.getFieldNames().get(column)))
                    .boxed()
                    .toList();
            rows = unlessDamaged(() -> reader.rows(narrowed(reader.options(), need.bound())));
            batch = schema.createRowBatch(TypeDescription.RowBatchVersion.USE_DECIMAL64, BATCH_ROWS);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private Reader open(long bytes, Configuration settings) throws IOException {
        if (bytes == 0) throw new IOException("it is empty");
        var name = new org.apache.hadoop.fs.Path("file");
        return OrcFile.createReader(
                name,
                OrcFile.readerOptions(settings)
                        .filesystem(new StreamWrapperFileSystem(in, name, bytes, settings))
                        .maxLength(bytes)
                        .useUTCTimestamp(true)
                        .convertToProlepticGregorian(true));
    }

    private Reader.Options narrowed(Reader.Options options, FormatLibrary.@Nullable Bound bound) {
        boolean[] included = new boolean[schema.getMaximumId() + 1];
        included[0] = true;
        for (int column : columns) {
            TypeDescription type = schema.getChildren().get(column);
            Arrays.fill(included, type.getId(), type.getMaximumId() + 1, true);
        }
        options.include(included);
        return bound == null ? options : options.searchArgument(atMost(bound), new String[0]);
    }

    private SearchArgument atMost(FormatLibrary.Bound bound) {
        String name = "`" + bound.column().replace("`", "``") + "`";
        SearchArgument.Builder all =
                SearchArgumentFactory.newBuilder(new Configuration(false)).startAnd();
        switch (schema.getChildren()
                .get(schema.getFieldNames().indexOf(bound.column()))
                .getCategory()) {
            case DATE ->
                all.lessThanEquals(name, PredicateLeaf.Type.DATE, Date.valueOf(LocalDate.ofEpochDay(bound.highest())));
            // The statistics may be rounded to milliseconds.
            case TIMESTAMP, TIMESTAMP_INSTANT ->
                all.lessThanEquals(
                        name,
                        PredicateLeaf.Type.TIMESTAMP,
                        Timestamp.from(Instant.EPOCH
                                .plus(bound.highest(), ChronoUnit.MICROS)
                                .plusSeconds(1)));
            default -> all.lessThanEquals(name, PredicateLeaf.Type.LONG, bound.highest());
        }
        return all.end().build();
    }

    /// The library meets damage with whatever exception the wrong bytes lead to.
    static <T> T unlessDamaged(Workers.Work<T> work) throws IOException {
        try {
            return work.call();
        } catch (RuntimeException e) {
            throw new IOException(Failures.reason(e), e);
        }
    }

    TypeDescription schema() {
        return schema;
    }

    /// The places in the schema of those that are read.
    List<Integer> columns() {
        return columns;
    }

    /// The next rows; none at the end. The batch is reused.
    VectorizedRowBatch next() throws IOException {
        if (!rows.nextBatch(batch)) batch.size = 0;
        return batch;
    }

    @Override
    public void close() throws IOException {
        try (in) {
            rows.close();
        }
    }
}
