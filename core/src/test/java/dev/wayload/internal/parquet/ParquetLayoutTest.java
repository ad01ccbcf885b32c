package dev.wayload.internal.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.apache.parquet.format.BoundaryOrder;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageLocation;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SortingColumn;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// One file of several row groups and many pages, in which each value follows from its place in the sort order.
class ParquetLayoutTest {
    private static final int ROWS = 2_200_000;
    /// The sort key; a falling dictionary; a dictionary that outgrows one byte and then two, with a row group of only
    /// NULLs after it; no dictionary, with pages of only NULLs; and the partition.
    private static final List<IntFunction<Integer>> COLUMNS = List.of(
            place -> place,
            place -> 5 - place / 100_000,
            place -> place >= 500_000 ? null : place < 140_000 ? place % 200 : place % 70_000,
            place -> place % 9 == 0 || place / 300_000 == 1 ? null : (place ^ 0x5555) - 600_000,
            _ -> 7);

    private static WrittenFile file;

    private record Chunk(ColumnChunk chunk, int column, int from, int to) {
        List<PageLocation> pages() throws IOException {
            return Util.readOffsetIndex(file.at(chunk.getOffset_index_offset())).getPage_locations();
        }

        int pageStart(List<PageLocation> pages, int page) {
            return page == pages.size() ? to : from + (int) pages.get(page).getFirst_row_index();
        }
    }

    @BeforeAll
    static void load(@TempDir Path temp) throws IOException {
        List<List<Integer>> backwards = new AbstractList<>() {
            @Override
            public List<Integer> get(int row) {
                return COLUMNS.stream()
                        .map(column -> column.apply(ROWS - 1 - row))
                        .toList();
            }

            @Override
            public int size() {
                return ROWS;
            }
        };
        file = WrittenFile.of(
                temp,
                List.of("int32", "int32", "int32", "int32", "int32"),
                "partition: c4, sort: [c4, c0, c2]",
                backwards);
    }

    @Test
    void duckDbReadsEveryValueInItsPlace() {
        assertThat(file.lake().lines("""
                        SELECT count(*) FROM read_parquet('%s', file_row_number = true)
                        WHERE c0 = file_row_number AND c1 = 5 - c0 // 100000 AND c4 = 7
                          AND c2 IS NOT DISTINCT FROM if(c0 >= 500000, NULL, mod(c0, if(c0 < 140000, 200, 70000)))
                          AND c3 IS NOT DISTINCT FROM
                            if(mod(c0, 9) = 0 OR c0 // 300000 = 1, NULL, xor(c0, 21845) - 600000)
                        """.formatted(file.path()))).containsExactly(Integer.toString(ROWS));
    }

    @Test
    void declaresTheSortOrderWithoutThePartitionColumn() throws IOException {
        assertThat(file.footer().getNum_rows()).isEqualTo(ROWS);
        assertThat(file.footer().getRow_groups())
                .hasSizeGreaterThan(1)
                .extracting(RowGroup::getSorting_columns)
                .containsOnly(List.of(new SortingColumn(0, false, false), new SortingColumn(2, false, false)));
    }

    @Test
    void statisticsHoldEachChunksBoundsAndNulls() throws IOException {
        for (Chunk chunk : chunks()) {
            Statistics stated = chunk.chunk.getMeta_data().getStatistics();

            assertThat(Arrays.asList(
                            number(stated.bufferForMin_value()),
                            number(stated.bufferForMax_value()),
                            stated.getNull_count()))
                    .isEqualTo(boundsAndNulls(chunk.column, chunk.from, chunk.to));
        }
    }

    @Test
    void thePageIndexHoldsEachPagesBoundsAndNulls() throws IOException {
        for (Chunk chunk : chunks()) {
            ColumnIndex index = Util.readColumnIndex(file.at(chunk.chunk.getColumn_index_offset()));
            List<PageLocation> pages = chunk.pages();
            assertThat(index.getNull_pages()).hasSizeGreaterThan(1).hasSameSizeAs(pages);
            for (int page = 0; page < pages.size(); page++) {
                List<Number> expected =
                        boundsAndNulls(chunk.column, chunk.pageStart(pages, page), chunk.pageStart(pages, page + 1));

                assertThat(Arrays.asList(
                                number(index.getMin_values().get(page)),
                                number(index.getMax_values().get(page)),
                                index.getNull_counts().get(page)))
                        .isEqualTo(expected);
                assertThat(index.getNull_pages().get(page)).isEqualTo(expected.getFirst() == null);
            }
            if (chunk.column == 0) assertThat(index.getBoundary_order()).isEqualTo(BoundaryOrder.ASCENDING);
            if (chunk.column == 1) assertThat(index.getBoundary_order()).isNotEqualTo(BoundaryOrder.ASCENDING);
        }
    }

    @Test
    void theOffsetIndexLeadsToWholePagesWithRightChecksums() throws IOException {
        for (Chunk chunk : chunks()) {
            ColumnMetaData meta = chunk.chunk.getMeta_data();
            List<PageLocation> pages = chunk.pages();
            long position = meta.getData_page_offset();
            for (int page = 0; page < pages.size(); page++) {
                assertThat(pages.get(page).getOffset()).isEqualTo(position);
                position += pages.get(page).getCompressed_page_size();
                InputStream in = file.at(pages.get(page).getOffset());
                PageHeader header = Util.readPageHeader(in);
                CRC32 crc = new CRC32();
                crc.update(in.readNBytes(header.getCompressed_page_size()));

                assertThat(file.bytes().length - in.available()).isEqualTo(position);
                assertThat(header.getCrc()).isEqualTo((int) crc.getValue());
                assertThat(header.getData_page_header().getNum_values())
                        .isEqualTo(chunk.pageStart(pages, page + 1) - chunk.pageStart(pages, page));
            }
            long start =
                    meta.isSetDictionary_page_offset() ? meta.getDictionary_page_offset() : meta.getData_page_offset();
            assertThat(meta.getTotal_compressed_size()).isEqualTo(position - start);
        }
    }

    private static List<Chunk> chunks() throws IOException {
        List<Chunk> chunks = new ArrayList<>();
        int from = 0;
        for (RowGroup group : file.footer().getRow_groups()) {
            int to = from + (int) group.getNum_rows();
            for (int column = 0; column < 4; column++)
                chunks.add(new Chunk(group.getColumns().get(column), column, from, to));
            from = to;
        }
        assertThat(from).isEqualTo(ROWS);
        return chunks;
    }

    private static List<Number> boundsAndNulls(int column, int from, int to) {
        IntSummaryStatistics values = IntStream.range(from, to)
                .mapToObj(COLUMNS.get(column))
                .filter(Objects::nonNull)
                .mapToInt(value -> value)
                .summaryStatistics();
        long nulls = (long) to - from - values.getCount();
        return values.getCount() == 0
                ? Arrays.asList(null, null, nulls)
                : List.of(values.getMin(), values.getMax(), nulls);
    }

    private static Number number(ByteBuffer bound) {
        return bound == null || !bound.hasRemaining()
                ? null
                : bound.duplicate().order(ByteOrder.LITTLE_ENDIAN).getInt();
    }
}
