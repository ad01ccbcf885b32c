package dev.wayload.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.format.Cut;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.csv.CsvLayout;
import dev.wayload.internal.format.csv.CsvSample;
import dev.wayload.internal.format.csv.LayoutFinder;
import dev.wayload.internal.format.json.JsonSplitter;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.recipe.Format;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// What a [ChunkFiller] needs to know about the member at hand: its format, where it can be cut, and for CSV its
/// layout.
final class MemberSyntax {
    private final List<TableRecipe> tables;
    private final @Nullable LayoutFinder[] finders;
    private Format format = Format.JSON;
    private Charset encoding = UTF_8;
    /// For each table; null until the top of the file has been seen.
    private @Nullable CsvLayout @Nullable [] layouts;
    private char lineEnd = '\n';

    MemberSyntax(Recipe recipe) {
        tables = recipe.tables();
        finders = new LayoutFinder[tables.size()];
    }

    Format begin(Member member) throws DamagedInputException {
        int first = member.firstTable();
        format = tables.get(first).formatOf(member.path(), member.end());
        encoding = tables.get(first).csv().encoding();
        for (int table = first + 1; table < finders.length; table++) {
            if (member.spans()[table] == null) continue;
            TableRecipe other = tables.get(table);
            if (other.formatOf(member.path(), member.end()) != format
                    || !other.csv().encoding().equals(encoding)) {
                throw new DamagedInputException(
                        "The tables " + tables.get(first).name() + " and " + other.name() + " both read "
                                + member.name() + ", in different formats or encodings. Give them the same.");
            }
        }
        layouts = null;
        lineEnd = '\n';
        return format;
    }

    Charset encoding() {
        return encoding;
    }

    char lineEnd() {
        return lineEnd;
    }

    /// Makes an item of the member, or a piece of it, in `[start, end)`. The byte at `end` is overwritten.
    Chunk.Item item(Member member, byte[] bytes, int start, int end, long lineShift, boolean whole, boolean repeated) {
        @Nullable CsvLayout[] found = format == Format.CSV ? layouts(member, bytes, start, end) : null;
        bytes[end] = (byte) (found == null ? 0 : lineEnd);
        Document document = new Document(member, bytes, start, end, lineShift, whole, lineEnd);
        return found == null ? new Chunk.Json(document, repeated, null) : new Chunk.Csv(document, repeated, found);
    }

    /// The last safe cut in `[0, end)`, or null.
    ///
    /// @param top whether these bytes are the member's first
    @Nullable
    Cut cut(Member member, byte[] bytes, int end, boolean top) {
        if (format == Format.JSON) {
            bytes[end] = 0;
            return new JsonSplitter(IntStream.range(0, finders.length)
                            .filter(table -> member.spans()[table] != null)
                            .mapToObj(tables::get)
                            .toList())
                    .find(bytes, 0, end);
        }
        if (top && end < CsvSample.BYTES) return null;
        CsvLayout deciding = null;
        for (CsvLayout layout : layouts(member, bytes, 0, end)) {
            if (layout != null
                    && (deciding == null
                            || layout.header().end() > deciding.header().end())) deciding = layout;
        }
        return requireNonNull(deciding).cut(bytes, top ? deciding.header().end() : 0, end);
    }

    private @Nullable CsvLayout[] layouts(Member member, byte[] bytes, int start, int end) {
        if (layouts != null) return layouts;
        CsvSample sample = CsvSample.of(bytes, start, end);
        lineEnd = sample.lineEnd();
        layouts = new CsvLayout[finders.length];
        for (int table = 0; table < finders.length; table++) {
            if (member.spans()[table] == null) continue;
            LayoutFinder finder = finders[table];
            if (finder == null) finder = finders[table] = new LayoutFinder(tables.get(table));
            layouts[table] = finder.find(sample);
        }
        return layouts;
    }

    DamagedInputException tooLarge(Member member, int bytes) {
        return new DamagedInputException(
                member.name() + " has more than " + (bytes >> 20) + " MiB that cannot be read in parts. "
                        + (format == Format.CSV
                                ? "Either it is not CSV, or one record is that large."
                                : "Either it is not JSON, or one record is that large, or the recipe takes a"
                                        + " field that follows the array of records. Save the records as JSON Lines."));
    }
}
