package dev.wayload.internal.lake;

import dev.wayload.CsvText;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Pattern;

/// Puts an apostrophe before text that a spreadsheet would run as a formula, and counts where it did.
public final class FormulaGuard {
    /// Text is guarded if all of it matches this, and not [#NUMBER]. Both are regular expressions for Java, DuckDB and
    /// JavaScript alike. A sign on its own is no formula.
    public static final String FORMULA = "\\s*[-+=@][\\s\\S]+";

    public static final String NUMBER = "\\s*[-+](\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?\\s*";

    /// The types whose text can begin with any character.
    private static final Pattern FREE_TEXT = Pattern.compile("(?s)VARCHAR|BLOB|VARIANT|(ENUM|UNION)\\(.*\\)");

    private final Connection duck;
    private final CsvText mode;
    private long alteredNames;

    /// The cells are counted by a sequence, so that the rows are computed only once.
    FormulaGuard(Connection duck, CsvText mode) throws SQLException {
        this.duck = duck;
        this.mode = mode;
        DuckDb.execute(duck, "CREATE OR REPLACE SEQUENCE _altered_cells");
    }

    /// The select item for a column. Its name is a cell too.
    String item(UserSelect.Column column) {
        if (mode == CsvText.EXACT) return column.named(column.value());
        String name = column.name();
        if (name.matches(FORMULA) && !name.matches(NUMBER)) {
            name = "'" + name;
            alteredNames++;
        }
        boolean text = FREE_TEXT.matcher(column.type()).matches();
        return (text ? guarded(column.value() + "::VARCHAR") : column.value()) + " AS " + Sql.name(name);
    }

    /// Call it once, after the items have been selected.
    long alteredCells() throws SQLException {
        try (Statement statement = duck.createStatement();
                ResultSet count = statement.executeQuery("SELECT nextval('_altered_cells') - 1")) {
            count.next();
            return alteredNames + count.getLong(1);
        }
    }

    /// The first test spares most text the regular expressions: no formula begins with a letter.
    private static String guarded(String text) {
        return """
                CASE WHEN $text >= 'A' OR NOT regexp_full_match($text, '%s') OR regexp_full_match($text, '%s')
                  OR $text IS NULL THEN $text
                WHEN nextval('_altered_cells') > 0 THEN '''' || $text END""".formatted(FORMULA, NUMBER).replace("$text", text);
    }
}
