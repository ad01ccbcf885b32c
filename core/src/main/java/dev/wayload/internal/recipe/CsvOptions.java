package dev.wayload.internal.recipe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/// What a recipe says under `csv:`. Whatever it leaves open is found out from each file.
///
/// @param separator 0 if open
/// @param decimal a point, a comma, or 0 if open
/// @param quote 0 if fields are never quoted
/// @param escape what precedes a quote inside a quoted field
/// @param header the names of the fields in files that have no header; otherwise empty
/// @param skip the lines at the top that are passed over
public record CsvOptions(
        char separator, char decimal, char quote, char escape, Charset encoding, List<String> header, int skip) {
    public static final CsvOptions OPEN = new CsvOptions('\0', '\0', '"', '"', UTF_8, List.of(), 0);

    static final List<String> KEYS = List.of("separator", "decimal", "quote", "escape", "encoding", "header", "skip");
    private static final Map<String, String> NAMED_CHARACTERS = Map.of("tab", "\t", "\\t", "\t", "space", " ");

    static CsvOptions parse(YamlNode node, List<ColumnRecipe> columns) {
        node.allowOnly(KEYS);
        YamlNode quoting = node.optional("quote");
        char quote = quoting != null && quoting.text().equals("none") ? '\0' : character(node, "quote", '"');
        char separator = character(node, "separator", '\0');
        if (separator != 0 && separator == quote) throw node.error("The separator and the quote must differ.");
        char decimal = character(node, "decimal", '\0');
        if (decimal != 0 && decimal != '.' && decimal != ',') {
            throw node.required("decimal").error("The decimal mark is \".\" or \",\".");
        }
        char escape = character(node, "escape", quote);
        if (separator != 0 && separator == escape) throw node.error("The separator and the escape must differ.");
        return new CsvOptions(separator, decimal, quote, escape, encoding(node), header(node, columns), skip(node));
    }

    private static char character(YamlNode parent, String key, char otherwise) {
        YamlNode node = parent.optional(key);
        if (node == null) return otherwise;
        String text = NAMED_CHARACTERS.getOrDefault(node.text(), node.text());
        if (text.matches("[\\x01-\\x7F&&[^\\r\\n\\p{Alnum}]]")) return text.charAt(0);
        throw node.error("The " + key + " is one ASCII character in quotes, such as \";\", and no letter or digit.");
    }

    private static Charset encoding(YamlNode parent) {
        YamlNode node = parent.optional("encoding");
        try {
            return node == null ? UTF_8 : Charset.forName(node.text());
        } catch (IllegalArgumentException e) {
            throw requireNonNull(node)
                    .error("There is no encoding '" + node.text()
                            + "'. Write it like windows-1252, ISO-8859-1 or UTF-16LE.");
        }
    }

    private static List<String> header(YamlNode parent, List<ColumnRecipe> columns) {
        List<String> names = parent.items("header").stream().map(YamlNode::text).toList();
        String flag = names.size() == 1 ? names.getFirst().toLowerCase(Locale.ROOT) : "";
        if (flag.equals("true")) return List.of();
        if (!flag.equals("false")) return names;
        Set<String> inOrder = new LinkedHashSet<>();
        for (ColumnRecipe column : columns) {
            if (column.source() instanceof ColumnRecipe.FromField field)
                inOrder.add(field.names().getFirst());
        }
        return List.copyOf(inOrder);
    }

    private static int skip(YamlNode parent) {
        YamlNode node = parent.optional("skip");
        if (node == null) return 0;
        if (!node.text().matches("\\d{1,3}")) throw node.error("skip is a number of lines, from 0 to 999.");
        return Integer.parseInt(node.text());
    }
}
