package dev.wayload.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.parquet.Footer;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.work.Scratch;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/// Finds and reads the blocks of a packed file. The footer's statistics repeat what stands beside each block, so
/// finding them reads nothing else.
public final class PackedFile {
    public static final String SUFFIX = ".packed.parquet";
    /// A page's definition levels: their length, then a run of one value that is not NULL.
    static final byte[] ONE_VALUE = {2, 0, 0, 0, 2, 1};

    /// Where a block's page lies.
    ///
    /// @param bounds SQL that holds for all its rows
    public record Block(long position, int bytes, int rows, String bounds) {}

    private PackedFile() {}

    public static List<Block> blocks(Path file, BlockShape shape) throws IOException {
        List<Block> blocks = new ArrayList<>();
        List<Field> bounded = List.copyOf(shape.bounded().values());
        for (RowGroup group : Footer.rowGroups(file)) {
            List<ColumnMetaData> columns = requireNonNull(group.getColumns()).stream()
                    .map(chunk -> requireNonNull(chunk.getMeta_data()))
                    .toList();
            if (columns.size() != 2 * bounded.size() + 2)
                throw new IOException("it has other columns than a packed file");
            StringJoiner bounds = new StringJoiner(" AND ").setEmptyValue("true");
            for (int i = 0; i < bounded.size(); i++) {
                String least = literal(
                        statistics(columns, 2 * i + 1).getMin_value(),
                        bounded.get(i).type());
                String greatest = literal(
                        statistics(columns, 2 * i + 2).getMax_value(),
                        bounded.get(i).type());
                if (least != null && greatest != null)
                    bounds.add(Sql.name(bounded.get(i).name()) + " BETWEEN " + least + " AND " + greatest);
            }
            ColumnMetaData page = columns.getLast();
            int rows = Bytes.intAt(requireNonNull(statistics(columns, 0).getMin_value()), 0);
            blocks.add(new Block(
                    page.getData_page_offset(), (int) page.getTotal_compressed_size(), rows, bounds.toString()));
        }
        return blocks;
    }

    private static Statistics statistics(List<ColumnMetaData> columns, int column) throws IOException {
        Statistics statistics = columns.get(column).getStatistics();
        if (statistics == null) throw new IOException("its footer lacks statistics");
        return statistics;
    }

    private static @Nullable String literal(byte @Nullable [] bound, ColumnType type) {
        if (bound == null) return null;
        long bits = Bytes.partialWord(bound, 0, bound.length);
        boolean signed = bound.length == Integer.BYTES && type.kind().signed;
        String text = type.isText() ? new String(bound, UTF_8) : type.format(signed ? (int) bits : bits);
        return text.contains("\0") ? null : Sql.literal(text) + "::" + Sql.type(type);
    }

    static byte[] read(Path file, long position, int bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            if (bytes < 0 || position < 0 || position + bytes > channel.size())
                throw new IOException("it lies outside the file");
            byte[] page = new byte[bytes];
            Scratch.read(channel, ByteBuffer.wrap(page), position);
            ByteArrayInputStream in = new ByteArrayInputStream(page);
            Util.readPageHeader(in);
            in.skipNBytes(ONE_VALUE.length + Integer.BYTES);
            return in.readAllBytes();
        }
    }
}
