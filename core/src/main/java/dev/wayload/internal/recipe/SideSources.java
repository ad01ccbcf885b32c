package dev.wayload.internal.recipe;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/// Where the files lie that a recipe reads beside its inputs: its lookups and its zones.
final class SideSources {
    /// The setting under which a lake remembers where the recipe lay, if a source is relative to that.
    static final String RECIPE_FOLDER = "recipe folder";

    private static final Pattern LOGIN = Pattern.compile("(?i)^https?://[^/?#]*@");
    private static final Pattern SECRET = Pattern.compile(
            "(?i)[?&][\\w.-]*(token|key|secret|password|pwd|sig|signature|auth|credential)=(?!\\$WAYLOAD_)[^&]");

    private final Path recipeFolder;
    private final Map<String, String> settings;
    private final Map<String, LookupRecipe> lookups = new LinkedHashMap<>();

    /// @param settings those that the lake will remember. Paths among them are made absolute.
    SideSources(Path recipeFolder, Map<String, String> settings) {
        this.recipeFolder = recipeFolder;
        this.settings = settings;
    }

    void addLookup(YamlNode node) {
        lookups.put(node.key(), LookupParser.parse(node, this));
    }

    List<LookupRecipe> lookups() {
        return List.copyOf(lookups.values());
    }

    LookupRecipe lookup(YamlNode name) {
        LookupRecipe lookup = lookups.get(name.text());
        if (lookup == null) throw name.unknown("lookup", name.text(), lookups.keySet());
        return lookup;
    }

    /// An absolute path or an address; empty if the source is switched off.
    String locate(YamlNode node) {
        String source = node.text().strip();
        if (source.isEmpty()) return source;
        if (LookupRecipe.isAddress(source)) {
            if (!LOGIN.matcher(source).find() && !SECRET.matcher(source).find()) return source;
            throw node.error("This address seems to hold a secret, which the lake would remember. Put the secret into"
                    + " an environment variable named WAYLOAD_..., and write ?token=$WAYLOAD_... in the address.");
        }
        if (source.contains("://")) throw node.error("A source is a file or an http(s) address.");
        String setting = node.wholeSetting();
        if (setting != null && settings.containsKey(setting)) {
            settings.put(setting, Path.of(source).toAbsolutePath().normalize().toString());
            return requireNonNull(settings.get(setting));
        }
        if (!Path.of(source).isAbsolute()) settings.put(RECIPE_FOLDER, recipeFolder.toString());
        return recipeFolder.resolve(source).normalize().toString();
    }
}
