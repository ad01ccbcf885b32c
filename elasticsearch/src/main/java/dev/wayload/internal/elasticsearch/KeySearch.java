package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.batch.RowHashes;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.server.KeyScan;
import dev.wayload.internal.sql.RowReader;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/// Reads a table's keys from its documents' source, which is exact where a field is not.
///
/// It pages through each shard by sequence number. Unlike a scroll, that survives a lost reply and a restart.
record KeySearch(OwnIndices own, KeyScan scan) {
    private static final String SEQUENCE = "_seq_no";

    /// For whole documents, which may be large.
    private static final int SMALL_PAGE = 1000;

    void read(RowReader.Sink sink) throws IOException {
        for (String index : own.of(List.of(scan.table()))) {
            int shards = own.connection()
                    .call(Request.of("GET", "/{}/_settings/index.number_of_shards", index))
                    .path(index)
                    .at("/settings/index/number_of_shards")
                    .asInt();
            for (int shard = 0; shard < shards; shard++) read(index, shard, sink);
        }
    }

    private void read(String index, int shard, RowReader.Sink sink) throws IOException {
        // The server takes numbers through doubles when it picks fields from a source.
        boolean whole = scan.values().stream().anyMatch(field -> field.type().precision() > Mapping.DOUBLE_DIGITS);
        int size = whole ? SMALL_PAGE : Documents.PAGE;
        ObjectNode query = Json.object(
                        "_source", whole ? Boolean.TRUE : scan.columns().names())
                .put("size", size)
                .put("sort", SEQUENCE)
                .put("track_total_hits", false);
        Request request =
                Request.of("POST", "/{}/_search?allow_partial_search_results=false&preference=_shards:" + shard, index);
        for (long after = -1; ; ) {
            query.withObject("/query/range/" + SEQUENCE).put("gt", after);
            HitPage page = own.connection()
                    .retrying(_ -> new HitPage(scan, index, own.connection().onceUnparsed(request.with(query))));
            sink.accept(page.rows());
            if (page.hits() < size) return;
            after = page.lastSortValue();
        }
    }

    /// It holds a hash of each key in memory.
    long countRepeated() throws IOException {
        List<ColumnType> types =
                scan.values().stream().map(TableSchema.Field::type).toList();
        int[] columns = IntStream.range(0, types.size()).toArray();
        LongDictionary seen = new LongDictionary();
        LongDictionary repeated = new LongDictionary();
        read(batch -> {
            for (long hash : RowHashes.of(batch, columns, types).high())
                (seen.contains(hash) ? repeated : seen).intern(hash);
        });
        return repeated.size();
    }
}
