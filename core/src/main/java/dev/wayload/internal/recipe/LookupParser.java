package dev.wayload.internal.recipe;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/// Reads the entries under `lookups:`.
final class LookupParser {
    static final List<String> KEYS = List.of("source", "format", "records", "csv", "columns", "key", "url_table");
    /// The setting under which a lake remembers where the recipe lay, if a source is relative to that.
    static final String RECIPE_FOLDER = "recipe folder";

    private static final Pattern LOGIN = Pattern.compile("(?i)^https?://[^/?#]*@");
    private static final Pattern SECRET = Pattern.compile(
            "(?i)[?&][\\w.-]*(token|key|secret|password|pwd|sig|signature|auth|credential)=(?!\\$WAYLOAD_)[^&]");

    private final Path recipeFolder;
    private final Map<String, String> settings;

    /// @param settings those that the lake will remember. Paths among them are made absolute.
    LookupParser(Path recipeFolder, Map<String, String> settings) {
        this.recipeFolder = recipeFolder;
        this.settings = settings;
    }

    LookupRecipe parse(YamlNode node) {
        node.allowOnly(KEYS);
        TableRecipe table = new TableParser(node, new PathPattern("*"), Map.of()).parse();
        node.required("key");
        List<String> key = node.names("key", table.schema().names());
        if (key.isEmpty()) throw node.required("key").error("A lookup's key has at least one column.");
        String source = source(node.required("source"));
        boolean urlTable = node.flag("url_table") && !source.isEmpty();
        if (urlTable && (!LookupRecipe.isAddress(source) || source.contains("$WAYLOAD_"))) {
            throw node.required("url_table")
                    .error("ClickHouse can only be given an http(s) address that holds no secret.");
        }
        return new LookupRecipe(source, key, table, urlTable);
    }

    private String source(YamlNode node) {
        String source = node.text().strip();
        if (source.isEmpty()) return source;
        if (LookupRecipe.isAddress(source)) {
            if (!LOGIN.matcher(source).find() && !SECRET.matcher(source).find()) return source;
            throw node.error("This address seems to hold a secret, which the lake would remember. Put the secret into"
                    + " an environment variable named WAYLOAD_..., and write ?token=$WAYLOAD_... in the address.");
        }
        if (source.contains("://")) throw node.error("A lookup's source is a file or an http(s) address.");
        String setting = node.wholeSetting();
        if (setting != null && settings.containsKey(setting)) {
            settings.put(setting, Path.of(source).toAbsolutePath().normalize().toString());
            return requireNonNull(settings.get(setting));
        }
        if (!Path.of(source).isAbsolute()) settings.put(RECIPE_FOLDER, recipeFolder.toString());
        return recipeFolder.resolve(source).normalize().toString();
    }
}
