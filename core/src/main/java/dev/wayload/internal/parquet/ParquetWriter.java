package dev.wayload.internal.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.wayload.Wayload;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.OffsetIndex;
import org.apache.parquet.format.PageEncodingStats;
import org.apache.parquet.format.PageLocation;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.SortingColumn;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/// Lays out one Parquet file: row groups of encoded chunks, then page indexes, then the footer.
public final class ParquetWriter {
    private static final byte[] MAGIC = "PAR1".getBytes(US_ASCII);

    private final OutputStream out;
    private final List<TableSchema.Field> fields;
    private final List<SortingColumn> sortOrder = new ArrayList<>();
    private final List<RowGroup> rowGroups = new ArrayList<>();
    private final List<Placed> placed = new ArrayList<>();
    private final List<KeyValue> metadata = new ArrayList<>();
    private long position;
    private long rows;

    private record Placed(ColumnChunk chunk, @Nullable ColumnIndex bounds, OffsetIndex offsets) {}

    /// @param sort the names that order the rows; those that are not in `fields` are constant within the file
    public ParquetWriter(OutputStream out, List<TableSchema.Field> fields, List<String> sort) throws IOException {
        this.out = out;
        this.fields = fields;
        for (String name : sort) {
            for (int column = 0; column < fields.size(); column++) {
                if (fields.get(column).name().equals(name)) sortOrder.add(new SortingColumn(column, false, false));
            }
        }
        write(MAGIC);
    }

    /// Adds a pair to the footer.
    public void metadata(String key, String value) {
        metadata.add(new KeyValue(key).setValue(value));
    }

    public long bytes() {
        return position;
    }

    public void writeRowGroup(List<EncodedChunk> chunks, int groupRows) throws IOException {
        RowGroup group = new RowGroup().setNum_rows(groupRows).setFile_offset(position);
        long uncompressedBytes = 0;
        for (int column = 0; column < chunks.size(); column++) {
            ColumnChunk chunk = writeChunk(fields.get(column), chunks.get(column), groupRows);
            uncompressedBytes += requireNonNull(chunk.getMeta_data()).getTotal_uncompressed_size();
            group.addToColumns(chunk);
        }
        group.setTotal_byte_size(uncompressedBytes).setTotal_compressed_size(position - group.getFile_offset());
        if (!sortOrder.isEmpty()) group.setSorting_columns(sortOrder);
        rowGroups.add(group);
        rows += groupRows;
    }

    private ColumnChunk writeChunk(TableSchema.Field field, EncodedChunk chunk, int groupRows) throws IOException {
        boolean ordered = field.type().kind() != ColumnType.Kind.GEOMETRY;
        long start = position;
        long uncompressedBytes = 0;
        ColumnMetaData meta = new ColumnMetaData()
                .setType(ParquetTypes.physical(field.type()))
                .setPath_in_schema(List.of(field.name()))
                .setCodec(chunk.codec())
                .setNum_values(groupRows)
                .setStatistics(
                        ordered
                                ? chunk.statistics()
                                : new Statistics()
                                        .setNull_count(chunk.statistics().getNull_count()));
        meta.addToEncodings(Encoding.PLAIN);
        meta.addToEncodings(Encoding.RLE);
        if (chunk.encoding() != Encoding.PLAIN) meta.addToEncodings(chunk.encoding());
        if (chunk.dictionary() != null) {
            meta.addToEncoding_stats(new PageEncodingStats(PageType.DICTIONARY_PAGE, Encoding.PLAIN, 1));
            meta.setDictionary_page_offset(position);
            uncompressedBytes += chunk.dictionary().uncompressedBytes();
            write(chunk.dictionary().bytes());
        }
        meta.addToEncoding_stats(new PageEncodingStats(
                PageType.DATA_PAGE, chunk.encoding(), chunk.pages().size()));
        meta.setData_page_offset(position);
        OffsetIndex offsets = new OffsetIndex();
        for (EncodedChunk.Page page : chunk.pages()) {
            offsets.addToPage_locations(new PageLocation(position, page.bytes().length, page.firstRow()));
            uncompressedBytes += page.uncompressedBytes();
            write(page.bytes());
        }
        meta.setTotal_uncompressed_size(uncompressedBytes).setTotal_compressed_size(position - start);
        ColumnChunk placedChunk = new ColumnChunk(0).setMeta_data(meta);
        if (chunk.pageIndex() == null) meta.unsetEncoding_stats();
        else placed.add(new Placed(placedChunk, ordered ? chunk.pageIndex() : null, offsets));
        return placedChunk;
    }

    /// Completes the file. The stream stays open.
    public void finish() throws IOException {
        ByteSink tail = new ByteSink(4096);
        for (Placed each : placed) {
            if (each.bounds == null) continue;
            int start = tail.size();
            Util.writeColumnIndex(each.bounds, tail);
            each.chunk.setColumn_index_offset(position + start).setColumn_index_length(tail.size() - start);
        }
        for (Placed each : placed) {
            int start = tail.size();
            Util.writeOffsetIndex(each.offsets, tail);
            each.chunk.setOffset_index_offset(position + start).setOffset_index_length(tail.size() - start);
        }
        FileMetaData footer = new FileMetaData(1, new ArrayList<>(), rows, rowGroups);
        // Readers distrust the statistics of a writer that does not name itself in this form.
        footer.setCreated_by("wayload version " + Wayload.version());
        if (!metadata.isEmpty()) footer.setKey_value_metadata(metadata);
        footer.addToSchema(new SchemaElement("schema").setNum_children(fields.size()));
        for (TableSchema.Field field : fields) {
            footer.addToSchema(ParquetTypes.declare(field));
            footer.addToColumn_orders(ColumnOrder.TYPE_ORDER(new TypeDefinedOrder()));
        }
        int start = tail.size();
        Util.writeFileMetaData(footer, tail);
        tail.writeInt(tail.size() - start);
        tail.write(MAGIC);
        write(tail.toArray());
    }

    private void write(byte[] bytes) throws IOException {
        out.write(bytes);
        position += bytes.length;
    }
}
