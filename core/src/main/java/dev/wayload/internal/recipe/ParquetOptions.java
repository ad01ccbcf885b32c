package dev.wayload.internal.recipe;

import dev.wayload.RecipeException;
import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.PageStyle.Codec;
import dev.wayload.internal.batch.PageStyle.Encoding;
import dev.wayload.internal.batch.PageStyles;
import dev.wayload.internal.batch.TableSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/// Reads a table's `parquet:`.
final class ParquetOptions {
    static final List<String> COLUMN_KEYS = List.of("encoding", "codec", "level");
    static final List<String> KEYS = List.of("encoding", "codec", "level", "portable", "columns");

    private final boolean portable;

    private ParquetOptions(YamlNode node) {
        node.allowOnly(KEYS);
        portable = node.optional("portable") == null || node.flag("portable");
    }

    static PageStyles parse(YamlNode node, TableSchema table) {
        ParquetOptions options = new ParquetOptions(node);
        PageStyle usual = options.style(node, PageStyle.USUAL);
        Map<String, PageStyle> columns = new HashMap<>();
        for (TableSchema.Field field : table.fields())
            if (usual.encoding().fits(field.type())) columns.put(field.name(), usual);
        for (YamlNode column : node.entriesOf("columns")) {
            if (!table.names().contains(column.key()))
                throw column.unknown("stored column", column.key(), table.names());
            column.allowOnly(COLUMN_KEYS);
            TableSchema.Field field = table.field(column.key());
            PageStyle style = options.style(column, columns.getOrDefault(field.name(), usual.with(Encoding.AUTO)));
            if (!style.encoding().fits(field.type())) throw unfit(column, style.encoding(), field);
            columns.put(field.name(), style);
        }
        // Folders hold the partition's values, and the input column is Wayload's own.
        columns.keySet().removeAll(table.partition());
        return new PageStyles(usual.with(Encoding.AUTO), Map.copyOf(columns));
    }

    private static RecipeException unfit(YamlNode column, Encoding encoding, TableSchema.Field field) {
        List<String> fitting = Stream.of(Encoding.values())
                .filter(each -> each.fits(field.type()))
                .map(Encoding::word)
                .toList();
        return column.error("A " + field.type() + " column cannot be encoded as " + encoding.word() + ". Choose from: "
                + String.join(", ", fitting) + ".");
    }

    private PageStyle style(YamlNode node, PageStyle outer) {
        YamlNode named = node.optional("encoding");
        Encoding encoding =
                named == null ? outer.encoding() : choice(named, List.of(Encoding.values()), Encoding::word);
        if (named != null && !encoding.isPortable())
            requireConsent(named, "Spark may not read split floats, and DuckDB and Wayload cannot read split integers");
        named = node.optional("codec");
        Codec codec = named == null ? outer.codec() : choice(named, List.of(Codec.values()), Codec::word);
        if (named != null && codec == Codec.BROTLI) requireConsent(named, "Spark needs a further library for Brotli");
        YamlNode level = node.optional("level");
        if (level == null)
            return new PageStyle(encoding, codec, codec == outer.codec() ? outer.level() : PageStyle.QUICK);
        if (codec.maxLevel == 0) throw level.error("The codec " + codec.word() + " has no levels.");
        return new PageStyle(encoding, codec, level.number(1, codec.maxLevel));
    }

    private static <T> T choice(YamlNode node, List<T> choices, Function<T, String> word) {
        return choices.get(node.oneOf(choices.stream().map(word).toList()));
    }

    private void requireConsent(YamlNode word, String why) {
        if (portable)
            throw word.error("This is not portable: " + why + ". To have it anyway, add portable: false to parquet:.");
    }
}
