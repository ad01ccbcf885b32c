package dev.wayload.internal.lake;

import dev.wayload.QueryHandler;
import dev.wayload.internal.geo.Region;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/// Hands the result of a user's SQL to a handler, row by row.
public final class LakeQuery {
    private LakeQuery() {}

    /// Returns the number of rows in the result.
    ///
    /// @param within narrows the tables that have a position
    public static long run(LakeConnection connection, String sql, @Nullable Region within, QueryHandler handler)
            throws IOException {
        return connection.read(session -> {
            long rows = session.compute(connection.bind(session, sql, within), handler.notation());
            session.answer(handler);
            return rows;
        });
    }
}
