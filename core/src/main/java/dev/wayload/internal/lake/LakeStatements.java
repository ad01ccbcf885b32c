package dev.wayload.internal.lake;

import dev.wayload.QueryHandler;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Runs any number of users' statements, with short results, on one state of a lake.
public final class LakeStatements {
    private final LakeSession session;
    private final LazyViews views;

    /// A result's columns, and its values as text.
    ///
    /// @param types as DuckDB spells them
    public record Result(
            List<QueryHandler.ResultColumn> columns, List<String> types, List<List<@Nullable String>> rows) {}

    LakeStatements(LakeSession session, LazyViews views) {
        this.session = session;
        this.views = views;
    }

    public Result run(String sql, int maxRows) throws SQLException, IOException {
        UserSelect select = views.bind(sql);
        session.compute(
                new UserSelect(select.select("*") + " LIMIT " + maxRows, select.columns()), QueryHandler.Notation.TEXT);
        List<List<@Nullable String>> rows = new ArrayList<>();
        session.answer(rows::add);
        session.answering = false; // the rows have gone to nobody yet
        return new Result(
                select.columns().stream().map(UserSelect.Column::shown).toList(),
                select.columns().stream().map(UserSelect.Column::type).toList(),
                rows);
    }
}
