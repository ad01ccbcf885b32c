package dev.wayload.internal.trace;

import static java.util.stream.Collectors.joining;

import dev.wayload.QueryHandler;
import dev.wayload.internal.geo.AreaFilter;
import dev.wayload.internal.lake.LakeSession;
import dev.wayload.internal.lake.TableFiles;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.sql.Sql;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Narrows a table to the wanted traces in stages, cheapest first. Each leaves fewer ids or files for the next to read.
final class TraceSearch {
    /// More ids than this are in nearly every row group, so a list of them would skip none.
    private static final int MAX_LISTED_IDS = 1000;

    private final LakeSession session;
    private final TraceTable table;
    private final TraceRequest request;
    private final Vehicles vehicles;
    private final TimeSpan period;
    private final @Nullable AreaFilter area;
    private final String id;

    private TableFiles files;
    private String wantedIds;
    private int stages;

    TraceSearch(LakeSession session, TraceTable table, TraceRequest request) throws SQLException {
        this.session = session;
        this.table = table;
        this.request = request;
        vehicles = new Vehicles(session, table);
        period = table.typedTimes().period(request.from(), request.until());
        if (request.region() != null) table.requirePosition("An area");
        area = request.region() == null ? null : new AreaFilter(session.duck(), request.region());
        id = Sql.name(table.id().name());
        files = table.during(table.files(), List.of(period));
        wantedIds = id + " IS NOT NULL";
    }

    /// Hands over the pings trace by trace, each in time order, and returns their number.
    ///
    /// @param items what to select of the table's columns and [TraceTable#ids]
    long run(String items, QueryHandler handler) throws SQLException {
        TraceRequest.Vehicle vehicle = request.vehicle();
        if (vehicle != null) wantedIds = vehicles.is(vehicles.resolve(vehicle));
        for (Summary summary : table.files().summaries()) {
            if (summary.register() || !summary.by().contains(table.id())) continue;
            narrowBy(new SummaryIndex(table, summary, table.during(session.table(summary.name()), List.of(period))));
        }
        if (area != null) keepIds(wanted(files.rowsWithin(area)), List.of());
        if (request.hasLeastSize()) {
            String time = Sql.name(table.time().name());
            keepIds(
                    wanted(files.rows()),
                    List.of(
                            "count(*) >= " + request.minPings(),
                            request.lasts("min(" + time + ")", "max(" + time + ")")));
        }
        long pings = session.compute(
                "SELECT " + items + " FROM (" + vehicles.named(wanted(files.rows())) + ") ORDER BY " + order(),
                handler.notation());
        if (pings == 0 && vehicle != null) vehicles.requireKnown(vehicle);
        session.answer(handler);
        return pings;
    }

    private void narrowBy(SummaryIndex index) throws SQLException {
        // One vehicle's row groups are less to read than its summary.
        List<String> conditions = request.vehicle() == null ? index.conditions(request, area) : List.of();
        if (!conditions.isEmpty()) keepIds("FROM (" + index.files().rows() + ") WHERE " + wantedIds, conditions);
        Step.Period step = index.period();
        if (step == null || files.partitions() < 2 || (request.vehicle() == null && stages == 0)) return;
        List<String> days =
                session.values("SELECT DISTINCT %1$s - DATE '1970-01-01' FROM (%2$s) WHERE %1$s IS NOT NULL AND %3$s"
                        .formatted(Sql.name(step.column()), index.files().rows(), wantedIds));
        files = table.during(
                files,
                days.stream()
                        .map(day -> TimeSpan.around(step, LocalDate.ofEpochDay(Long.parseLong(day))))
                        .toList());
    }

    /// Keeps the ids that have some of these rows, and for whose rows the aggregate conditions hold.
    private void keepIds(String rows, List<String> conditions) throws SQLException {
        String kept = "_ids_" + ++stages;
        session.store(
                kept,
                "SELECT " + id + " FROM (" + rows + ") GROUP BY 1"
                        + (conditions.isEmpty() ? "" : " HAVING " + String.join(" AND ", conditions)));
        List<String> some = session.values("FROM " + kept + " LIMIT " + (MAX_LISTED_IDS + 1));
        wantedIds = some.size() > MAX_LISTED_IDS ? id + " IN (FROM " + kept + ")" : table.idIn(some);
    }

    private String wanted(String rows) {
        return "SELECT * FROM (" + rows + ") WHERE " + wantedIds + " AND " + period.contains(table.time());
    }

    /// Rows that still tie are the same, so the result does not depend on how they were loaded.
    private String order() {
        return Stream.concat(
                        Stream.of(
                                table.ids().getLast(),
                                table.id().name(),
                                table.time().name()),
                        table.columns().stream())
                .distinct()
                .map(Sql::name)
                .collect(joining(", "));
    }
}
