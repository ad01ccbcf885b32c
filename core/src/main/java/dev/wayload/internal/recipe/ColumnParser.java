package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads one entry under `columns:`, which is a type or a mapping with one.
final class ColumnParser {
    static final List<String> KEYS = List.of(
            "type",
            "from",
            "format",
            "zone",
            "wall_clock",
            "precision",
            "scale",
            "round",
            "nulls",
            "values",
            "otherwise",
            "required",
            "store");
    static final List<String> COMPUTED_KEYS =
            KEYS.stream().map(key -> key.equals("from") ? "sql" : key).toList();

    private static final Pattern DECIMAL = Pattern.compile("(?i)decimal *\\( *(\\d+) *, *(\\d+) *\\)");
    /// The month where the minute was meant, or the day of the year for that of the month.
    private static final Pattern WRONG_CASE = Pattern.compile("[Hh][:.]?M|M.*D|D.*M");

    private static final List<String> TYPES = Arrays.stream(Kind.values())
            .filter(kind -> kind != Kind.GEOMETRY)
            .map(Kind::word)
            .toList();
    private static final Set<Kind> UNFIT_FOR_FOLDERS =
            Set.of(Kind.FLOAT32, Kind.FLOAT64, Kind.DECIMAL, Kind.TIMESTAMP, Kind.JSON, Kind.UINT64);
    private static final int MAX_SPELLINGS = 60;
    private static final int MAX_FOLDER_NAME_BYTES = 255;

    private final YamlNode node;
    private final PathPattern files;
    private final List<String> records;

    ColumnParser(YamlNode node, PathPattern files, List<String> records) {
        this.node = node;
        this.files = files;
        this.records = records;
    }

    /// Reads a new column under `derive:`.
    static ColumnRecipe computed(YamlNode node, boolean partitions) {
        node.allowOnly(COMPUTED_KEYS);
        return new ColumnParser(node, new PathPattern("*"), List.of())
                .parse(partitions, new ColumnRecipe.Computed(), false);
    }

    /// Reads a column that takes a property of zones, and is a string unless it says otherwise.
    static ColumnRecipe property(YamlNode node, boolean partitions) {
        return new ColumnParser(node, new PathPattern("*"), List.of())
                .parse(partitions, new ColumnRecipe.Computed(), true);
    }

    static void requireFitForFolders(YamlNode node, ColumnType type) {
        if (UNFIT_FOR_FOLDERS.contains(type.kind())) {
            throw node.error("A " + type + " column cannot partition a table. Use a date, string, integer or bool"
                    + " with few values; a date column can take the day of a time, with from: and zone:.");
        }
    }

    ColumnRecipe parse(boolean partitions) {
        if (node.isMapping()) node.allowOnly(KEYS);
        return parse(partitions, source(node.isMapping() ? node.items("from") : List.of()), false);
    }

    private ColumnRecipe parse(boolean partitions, ColumnRecipe.Source source, boolean stringUnlessTyped) {
        ColumnType type = stringUnlessTyped && option("type") == null ? ColumnType.of(Kind.STRING) : type();
        // A partition's value becomes part of a folder's name, where each byte may take three.
        int maxBytes = partitions ? maxPartitionBytes(node.key()) : Integer.MAX_VALUE;
        if (!node.isMapping()) {
            return new ColumnRecipe(node.key(), type, source, null, null, false, List.of(), null, false, maxBytes);
        }
        refuseUnless(type, List.of("values", "otherwise"), Kind.STRING);
        refuseUnless(type, List.of("format", "zone"), Kind.DATE, Kind.TIMESTAMP);
        refuseUnless(type, List.of("wall_clock"), Kind.TIMESTAMP);
        refuseUnless(type, List.of("precision", "round"), Kind.DECIMAL, Kind.TIMESTAMP);
        refuseUnless(type, List.of("scale"), Kind.DECIMAL);
        List<String> nulls = node.items("nulls").stream().map(YamlNode::text).toList();
        return new ColumnRecipe(
                node.key(),
                type,
                source,
                format(),
                zone(),
                node.flag("round"),
                nulls,
                option("values") == null && option("otherwise") == null
                        ? null
                        : Vocabulary.parse(node.required("values"), option("otherwise")),
                node.flag("required"),
                maxBytes);
    }

    private void refuseUnless(ColumnType type, List<String> keys, Kind... kinds) {
        for (String key : keys) {
            YamlNode value = option(key);
            if (value != null && !List.of(kinds).contains(type.kind())) {
                throw value.error("'" + key + "' has no meaning for a " + type + " column.");
            }
        }
    }

    private @Nullable YamlNode option(String key) {
        return node.isMapping() ? node.optional(key) : null;
    }

    private ColumnType type() {

        YamlNode word = node.isMapping() ? node.required("type") : node;
        String name = word.text().toLowerCase(Locale.ROOT);
        if (name.startsWith("decimal")) return decimal(word);
        if (!TYPES.contains(name)) throw word.unknown("type", word.text(), TYPES);
        Kind kind = Kind.valueOf(name.toUpperCase(Locale.ROOT));
        if (kind != Kind.TIMESTAMP) return ColumnType.of(kind);
        YamlNode precision = option("precision");
        int digits = precision != null
                ? 3 * precision.oneOf(List.of("seconds", "millis", "micros"))
                : "epoch_millis".equals(format()) ? 3 : 6;
        return new ColumnType(kind, 0, digits, node.isMapping() && node.flag("wall_clock"));
    }

    private ColumnType decimal(YamlNode word) {
        YamlNode precision = option("precision");
        YamlNode scale = option("scale");
        String digits = precision == null && scale == null
                ? ""
                : "(" + (precision == null ? "" : precision.text()) + "," + (scale == null ? "" : scale.text()) + ")";
        Matcher decimal = DECIMAL.matcher(word.text() + digits);
        if (decimal.matches()
                && decimal.group(1).length() < 3
                && decimal.group(2).length() < 3) {
            int all = Integer.parseInt(decimal.group(1));
            int fraction = Integer.parseInt(decimal.group(2));
            if (all >= 1 && all <= ColumnType.MAX_DECIMAL_DIGITS && fraction <= all) {
                return new ColumnType(Kind.DECIMAL, all, fraction, false);
            }
        }
        throw word.error("A decimal needs its digits (1 to " + ColumnType.MAX_DECIMAL_DIGITS
                + ") and how many of them follow the point: \"decimal(10,2)\", in quotes, or precision: and scale:.");
    }

    private @Nullable String format() {
        YamlNode node = option("format");
        if (node == null) return null;
        String format = node.text();
        if (ColumnRecipe.EPOCH_FORMATS.containsKey(format)) return format;
        if (format.startsWith("epoch") || format.startsWith("unix")) {
            throw node.unknown("format", format, new TreeSet<>(ColumnRecipe.EPOCH_FORMATS.keySet()));
        }
        try {
            DateTimeFormatter formatter = ColumnRecipe.formatter(format);
            String sample = formatter.format(Instant.EPOCH.atZone(ZoneOffset.UTC));
            TemporalAccessor read = formatter.parse(sample);
            boolean losesTime = read.query(TemporalQueries.localTime()) == null
                    && (read.isSupported(ChronoField.HOUR_OF_DAY)
                            || read.isSupported(ChronoField.MINUTE_OF_HOUR)
                            || read.isSupported(ChronoField.HOUR_OF_AMPM));
            boolean wrongCase =
                    WRONG_CASE.matcher(format.replaceAll("'[^']*'", " ")).find();
            if (read.query(TemporalQueries.localDate()) != null && !losesTime && !wrongCase) return format;
        } catch (IllegalArgumentException | DateTimeException e) {
            throw node.error("Cannot use '" + format + "' as a format: " + e.getMessage() + ".");
        }
        throw node.error("The format '" + format + "' does not give a whole date and time. Write it like"
                + " yyyy-MM-dd HH:mm:ss: MM is the month, mm the minute, and hh needs an a for AM or PM.");
    }

    private @Nullable ZoneId zone() {
        YamlNode zone = option("zone");
        return zone == null ? null : zone(zone);
    }

    static ZoneId zone(YamlNode zone) {
        try {
            return ZoneId.of(zone.text());
        } catch (DateTimeException e) {
            String hint = Spelling.suggest(zone.text(), new TreeSet<>(ZoneId.getAvailableZoneIds()));
            throw zone.error("There is no zone '" + zone.text() + "'. "
                    + (hint.endsWith("?") ? hint : "Write it like Europe/Berlin, UTC or +02:00."));
        }
    }

    private ColumnRecipe.Source source(List<YamlNode> from) {
        if (from.isEmpty()) {
            return files.captures().contains(node.key())
                    ? new ColumnRecipe.FromPath(node.key())
                    : new ColumnRecipe.FromField(records.size(), spellings(List.of(node.key())));
        }
        String first = from.getFirst().text();
        if (from.size() == 1 && first.startsWith("{") && first.endsWith("}")) {
            String capture = first.substring(1, first.length() - 1);
            if (!files.captures().contains(capture))
                throw from.getFirst().unknown("capture", capture, files.captures());
            return new ColumnRecipe.FromPath(capture);
        }
        int depth = -1;
        List<List<String>> spellings = new ArrayList<>();
        for (YamlNode item : from) {
            List<String> path = pathFromTop(item);
            int shared = 0;
            while (shared < Math.min(records.size(), path.size() - 1)
                    && path.get(shared).equals(records.get(shared))) {
                shared++;
            }
            if (depth >= 0 && shared != depth) throw item.error("All spellings must be fields of the same object.");
            depth = shared;
            spellings.addAll(spellings(path.subList(shared, path.size())));
        }
        if (spellings.size() > MAX_SPELLINGS) throw node.error("A column has up to " + MAX_SPELLINGS + " spellings.");
        return new ColumnRecipe.FromField(depth, spellings);
    }

    private List<String> pathFromTop(YamlNode item) {
        List<String> path = new ArrayList<>(item.text().startsWith("/") ? List.of() : records);
        for (String key : keys(item.text())) {
            if (!key.equals("..")) path.add(key);
            else if (path.isEmpty()) throw item.error("'" + item.text() + "' leads above the top of the document.");
            else path.removeLast();
        }
        if (path.size() <= records.size() && records.subList(0, path.size()).equals(path)) {
            throw item.error("'" + item.text() + "' names the records themselves. Name a field.");
        }
        return path;
    }

    /// `position.lat` may be one key or two, so both are tried.
    private static List<List<String>> spellings(List<String> path) {
        List<String> split = new ArrayList<>();
        for (String key : path) split.addAll(List.of(key.split("\\.", -1)));
        return split.equals(path) ? List.of(List.copyOf(path)) : List.of(List.copyOf(path), split);
    }

    /// The keys of a JSON Pointer. Arrays on the way are always entered, so a `*` for one says nothing.
    static List<String> keys(String pointer) {
        List<String> keys = new ArrayList<>();
        for (String key : pointer.split("/", -1)) {
            if (!key.isEmpty() && !key.equals("*"))
                keys.add(key.replace("~1", "/").replace("~0", "~"));
        }
        return keys;
    }

    /// A folder's name holds the column's name and its value, in which a byte may take three.
    static int maxPartitionBytes(String column) {
        return (MAX_FOLDER_NAME_BYTES - column.length() - 1) / 3;
    }
}
