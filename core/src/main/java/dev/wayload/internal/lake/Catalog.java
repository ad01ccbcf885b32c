package dev.wayload.internal.lake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// The record of what a lake holds. A file or an input belongs to the lake exactly when a committed transaction here
/// says so. `catalog.sql` defines the tables.
public final class Catalog implements Closeable {
    static final int FORMAT_VERSION = 1;

    private final Sqlite sqlite;

    private Catalog(Sqlite sqlite) {
        this.sqlite = sqlite;
    }

    private static Path file(Path lake) {
        return LocalStorage.privateFolder(lake).resolve("catalog.sqlite");
    }

    /// Opens the catalog of an existing lake.
    static Catalog open(Path lake) throws IOException {
        Catalog catalog = Files.exists(file(lake)) ? connect(lake, false) : null;
        if (catalog == null) throw new UsageException("There is no lake at " + lake + ". 'wayload run' creates one.");
        return catalog;
    }

    /// The caller holds the writer's lock.
    static Catalog openOrCreate(Path lake) throws IOException {
        return requireNonNull(connect(lake, true));
    }

    /// The settings with which `recipe` was last run into `lake`, if it ever was.
    public static Map<String, String> rememberedSettings(Path lake, String recipe) throws IOException {
        try (Catalog catalog = Files.exists(file(lake)) ? connect(lake, false) : null) {
            if (catalog == null) return Map.of();
            return catalog.settings(catalog.sqlite.number("SELECT max(version) FROM recipe WHERE name = ?", recipe));
        }
    }

    private static @Nullable Catalog connect(Path lake, boolean create) throws IOException {
        Sqlite sqlite = new Sqlite(file(lake));
        Catalog catalog = null;
        try {
            int version = sqlite.number("PRAGMA user_version");
            if (version > FORMAT_VERSION) {
                throw new WayloadException("The lake at " + lake + " has format " + version
                        + ", and this Wayload reads up to " + FORMAT_VERSION + ". Use a newer Wayload.");
            }
            if (version == 0 && create) createTables(sqlite);
            if (version > 0 || create) catalog = new Catalog(sqlite);
            return catalog;
        } finally {
            if (catalog == null) sqlite.close();
        }
    }

    private static void createTables(Sqlite sqlite) throws IOException {
        try (InputStream script = requireNonNull(Catalog.class.getResourceAsStream("catalog.sql"))) {
            String statements = new String(script.readAllBytes(), UTF_8);
            sqlite.inTransaction(() -> {
                for (String statement : statements.split(";\n", 0)) sqlite.update(statement);
                sqlite.update("PRAGMA user_version = " + FORMAT_VERSION);
                return true;
            });
        }
    }

    <T> T inTransaction(Workers.Work<T> work) throws IOException {
        return sqlite.inTransaction(work);
    }

    RecipeHistory history() throws IOException {
        record Stored(int version, String name, String text) {}
        SortedMap<Integer, Recipe> recipes = new TreeMap<>();
        String sql = """
                SELECT version, name, yaml FROM recipe
                WHERE version IN (SELECT recipe_version FROM input UNION SELECT recipe_version FROM file
                    UNION SELECT max(version) FROM recipe GROUP BY name)""";
        for (Stored stored : sqlite.query(sql, row -> new Stored(row.getInt(1), row.getString(2), row.getString(3)))) {
            recipes.put(
                    stored.version,
                    new RecipeParser(stored.name, stored.text).resolve(settings(stored.version), Map.of()));
        }
        return new RecipeHistory(recipes, inputs().recipeVersions());
    }

    private Map<String, String> settings(int version) throws IOException {
        Map<String, String> settings = new TreeMap<>();
        sqlite.query(
                "SELECT key, value FROM setting WHERE recipe_version = ?",
                row -> settings.put(row.getString(1), row.getString(2)) == null,
                version);
        return settings;
    }

    void addRecipe(int version, Recipe recipe) throws IOException {
        sqlite.update("INSERT INTO recipe VALUES (?, ?, ?)", version, recipe.name(), recipe.text());
        for (Map.Entry<String, String> setting : recipe.settings().entrySet()) {
            sqlite.update("INSERT INTO setting VALUES (?, ?, ?)", version, setting.getKey(), setting.getValue());
        }
    }

    InputRecords inputs() {
        return new InputRecords(sqlite);
    }

    Registers registers() {
        return new Registers(sqlite);
    }

    List<DataFile> files() throws IOException {
        return files("");
    }

    List<DataFile> filesOf(int inputId) throws IOException {
        return files("WHERE path IN (SELECT path FROM file_input WHERE input_id = ?)", inputId);
    }

    List<DataFile> filesIn(String table) throws IOException {
        return files("WHERE table_name = ?", table);
    }

    private List<DataFile> files(String condition, Object... arguments) throws IOException {
        Map<String, DataFile> files = new TreeMap<>();
        sqlite.query(
                "SELECT path, table_name, recipe_version, bytes, crc32c, input_id, row_count, compacted FROM file JOIN file_input USING (path) "
                        + condition,
                row -> {
                    String path = row.getString(1);
                    DataFile file = files.get(path);
                    if (file == null) {
                        file = new DataFile(
                                path,
                                row.getString(2),
                                row.getInt(3),
                                row.getLong(4),
                                row.getLong(5),
                                row.getBoolean(8),
                                new TreeMap<>());
                        files.put(path, file);
                    }
                    return file.rowsByInput().put(row.getInt(6), row.getLong(7)) == null;
                },
                arguments);
        return List.copyOf(files.values());
    }

    void addFile(DataFile file) throws IOException {
        sqlite.update(
                "INSERT INTO file VALUES (?, ?, ?, ?, ?, ?)",
                file.path(),
                file.table(),
                file.recipeVersion(),
                file.bytes(),
                file.checksum(),
                file.compacted());
        for (Map.Entry<Integer, Long> rows : file.rowsByInput().entrySet()) {
            sqlite.update("INSERT INTO file_input VALUES (?, ?, ?)", file.path(), rows.getKey(), rows.getValue());
        }
    }

    void removeFile(String path) throws IOException {
        sqlite.update("DELETE FROM file WHERE path = ?", path);
    }

    /// The paths of files that may exist although they are not part of the lake.
    List<String> garbage() throws IOException {
        return sqlite.query("SELECT path FROM garbage", row -> row.getString(1));
    }

    void setGarbage(Collection<String> paths) throws IOException {
        sqlite.update("DELETE FROM garbage");
        for (String path : paths) sqlite.update("INSERT INTO garbage VALUES (?)", path);
    }

    @Override
    public void close() throws IOException {
        sqlite.close();
    }
}
