package dev.wayload.internal.trace;

import static java.util.stream.Collectors.joining;

import dev.wayload.QueryHandler;
import dev.wayload.internal.lake.LakeConnection;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.io.Writer;
import java.util.stream.Stream;

/// Gives the wanted traces as rows or as GeoJSON.
public final class TraceReader {
    private TraceReader() {}

    /// Returns the number of pings.
    public static long rows(LakeConnection connection, TraceRequest request, QueryHandler handler) throws IOException {
        return connection.read(session -> {
            TraceTable table = TraceTable.choose(session.tables(), request.table());
            String items = Stream.concat(table.ids().stream(), table.columns().stream())
                    .distinct()
                    .map(Sql::name)
                    .collect(joining(", "));
            return new TraceSearch(session, table, request).run(items, handler);
        });
    }

    /// Returns the number of pings.
    public static long geoJson(LakeConnection connection, TraceRequest request, Writer out) throws IOException {
        return connection.read(session -> {
            TraceTable table = TraceTable.choose(session.tables(), request.table());
            GeoJsonWriter writer = new GeoJsonWriter(table, out);
            long pings = new TraceSearch(session, table, request).run(writer.items(), writer);
            writer.end();
            return pings;
        });
    }
}
