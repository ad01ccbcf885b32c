package dev.wayload;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.lake.LakeConnection;
import dev.wayload.internal.trace.TraceReader;
import dev.wayload.internal.trace.TraceRequest;
import dev.wayload.internal.work.Failures;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.exc.JacksonIOException;

/// A search for traces, described step by step. A trace is all of one vehicle's pings in the period. The conditions
/// choose traces, and each chosen one is given whole.
///
/// ```java
/// lake.traces().vehicle("42").from("2020-04-01").until("2020-04-30").writeGeoJson(out);
/// lake.traces().within(Area.box(106.6, 10.7, 106.8, 10.9)).minPings(100).read(handler);
/// ```
public final class Traces {
    /// Which of a vehicle's ids is meant, in a table with a `register` step.
    public enum IdKind {
        /// Whichever exists. It is an error if that makes two vehicles.
        EITHER,
        NUMBER,
        SOURCE
    }

    private final Path folder;
    private final LakeConnection connection;
    private @Nullable String table;
    private TraceRequest.@Nullable Vehicle vehicle;
    private @Nullable String from;
    private @Nullable String until;
    private @Nullable Area area;
    private Duration minDuration = Duration.ZERO;
    private long minPings;

    Traces(Path folder, LakeConnection connection) {
        this.folder = folder;
        this.connection = connection;
    }

    /// Needed only where several tables have the roles `id` and `time`.
    public Traces table(String name) {
        table = name;
        return this;
    }

    /// Only the vehicle with this registered number or source id.
    public Traces vehicle(String id) {
        return vehicle(id, IdKind.EITHER);
    }

    public Traces vehicle(String id, IdKind kind) {
        vehicle = new TraceRequest.Vehicle(id, kind);
        return this;
    }

    /// Where the period begins: `2020-04`, `2020-04-01`, `2020-04-01 08:30` or `2020-04-01T08:30:00Z`. Without an
    /// offset it is in the recipe's zone.
    public Traces from(String time) {
        from = time;
        return this;
    }

    /// The last month, day or instant that belongs to the period, written as for [#from].
    public Traces until(String time) {
        until = time;
        return this;
    }

    /// Only traces with a ping in this area.
    public Traces within(Area visited) {
        area = visited;
        return this;
    }

    /// Only traces whose first and last pings are at least this far apart.
    public Traces minDuration(Duration least) {
        if (least.isNegative()) throw new UsageException("A trace's least duration cannot be negative.");
        minDuration = least;
        return this;
    }

    public Traces minPings(long least) {
        if (least < 0) throw new UsageException("A trace's least number of pings cannot be negative.");
        minPings = least;
        return this;
    }

    /// Hands over the pings in the order of source id and time, and returns how many were found.
    ///
    /// @throws UsageException if the table, the vehicle or the period will not do
    public long read(QueryHandler handler) {
        return Failures.explained("read", folder, () -> TraceReader.rows(connection, request(), handler));
    }

    /// Like [#read], but writes a GeoJSON FeatureCollection with a Feature for each trace. It leaves `out` open.
    public long writeGeoJson(Writer out) {
        try {
            return Failures.explained("read", folder, () -> TraceReader.geoJson(connection, request(), out));
        } catch (JacksonIOException e) {
            throw new WayloadException(
                    "Cannot write the GeoJSON: " + Failures.reason(requireNonNull(e.getCause())) + ".", e);
        }
    }

    private TraceRequest request() {
        return new TraceRequest(table, vehicle, from, until, area == null ? null : area.region, minDuration, minPings);
    }
}
