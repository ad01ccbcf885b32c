package dev.wayload.internal.trace;

import static java.util.stream.Collectors.joining;

import dev.wayload.Traces;
import dev.wayload.UsageException;
import dev.wayload.internal.lake.LakeSession;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;

/// Translates between a table's ids and the ones that users know.
final class Vehicles {
    private static final String FOUND = "_vehicle";

    private final LakeSession session;
    private final TraceTable table;

    /// The statement that gives the register's rows, or only the one that was asked for.
    private String listed;

    Vehicles(LakeSession session, TraceTable table) {
        this.session = session;
        this.table = table;
        Step.Register register = table.register();
        listed = register == null ? "" : session.table(register.table().name()).rows();
    }

    /// The value of the table's id column for this vehicle, as text.
    String resolve(TraceRequest.Vehicle vehicle) throws SQLException {
        Step.Register register = table.register();
        if (register == null) return vehicle.id();
        String number = Sql.name(register.column());
        String source = Sql.name(register.source());
        StringJoiner matches = new StringJoiner(" OR ").setEmptyValue("false");
        if (vehicle.kind() != Traces.IdKind.NUMBER) matches.add(source + " = " + TraceTable.text(vehicle.id()));
        // 007 is text, and not the number 7.
        if (vehicle.kind() != Traces.IdKind.SOURCE && vehicle.id().matches("[1-9]\\d{0,9}"))
            matches.add(number + " = " + vehicle.id());
        session.store(FOUND, "SELECT " + number + ", " + source + " FROM (" + listed + ") WHERE " + matches);
        listed = "FROM " + FOUND;
        List<String> found = session.values("SELECT " + Sql.name(table.id().name()) + " " + listed);
        if (found.isEmpty()) throw unknown(vehicle, register.table().name());
        if (found.size() == 1) return found.getFirst();
        List<String> both = session.values("SELECT 'number ' || %1$s || ' (%3$s ' || %2$s || ')' %4$s ORDER BY %1$s"
                .formatted(number, source, register.source().replace("'", "''"), listed));
        throw new UsageException("'" + vehicle.id() + "' names two vehicles: " + String.join(" and ", both)
                + ". Say which it is with --id number or --id source.");
    }

    /// Tells a vehicle that was elsewhere from one that does not exist. A register has told that already.
    void requireKnown(TraceRequest.Vehicle vehicle) throws SQLException {
        if (table.register() != null) return;
        String any = "SELECT 1 FROM (" + table.files().rows() + ") WHERE " + is(vehicle.id()) + " LIMIT 1";
        if (session.values(any).isEmpty()) throw unknown(vehicle, table.files().name());
    }

    /// The SQL that holds for one id. A cast alone would round 6.5 to the vehicle 7.
    String is(String id) {
        return table.idIn(List.of(id)) + " AND " + Sql.name(table.id().name()) + "::VARCHAR = " + TraceTable.text(id);
    }

    /// Adds those of the [TraceTable#ids] that the rows lack.
    String named(String rows) {
        String id = Sql.name(table.id().name());
        String lacking = table.ids().stream()
                .filter(name -> !table.columns().contains(name))
                .map(name -> ", " + Sql.name(name))
                .collect(joining());
        if (lacking.isEmpty()) return rows;
        return "FROM (%1$s) LEFT JOIN (SELECT %2$s%3$s FROM (%4$s)) USING (%2$s)".formatted(rows, id, lacking, listed);
    }

    private UsageException unknown(TraceRequest.Vehicle vehicle, String listing) {
        return new UsageException("There is no vehicle '" + vehicle.id() + "' in the table " + listing
                + ". To see the ids, query: SELECT DISTINCT " + String.join(", ", table.ids()) + " FROM " + listing);
    }
}
