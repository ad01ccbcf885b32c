package dev.wayload.internal.lake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.wayload.FileCodec;
import dev.wayload.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Names the files of a split export, as in `traces/{vehicle_id}/{month}.csv.gz`.
///
/// @param folder all of the pattern above its first column
/// @param rest the remainder, in which the columns stand in braces
record ExportPattern(Path folder, String rest, List<String> columns) {
    private static final Pattern COLUMN = Pattern.compile("\\{([^{}/]+)}");
    private static final String EMPTY = "__EMPTY__";

    /// @param out a pattern, or a folder, which stands for a CSV file below a folder for each column but the last
    static ExportPattern of(String out, List<String> columns, @Nullable FileCodec codec) {
        String usual = columns.stream().map(column -> "{" + column + "}").collect(joining("/"));
        Matcher first = COLUMN.matcher(out);
        if (!first.find()) {
            if (!Files.isDirectory(Path.of(out)) && ExportName.namesFormat(out)) {
                throw new UsageException("--per writes many files, so give --out a folder, or a pattern such as 'out/"
                        + usual + ".parquet'.");
            }
            return new ExportPattern(Path.of(out), usual + ".csv" + (codec == null ? "" : codec.suffix()), columns);
        }
        int restStart = out.lastIndexOf('/', first.start()) + 1;
        String rest = out.substring(restStart);
        Set<String> used =
                COLUMN.matcher(rest).results().map(column -> column.group(1)).collect(toSet());
        if (!used.equals(Set.copyOf(columns)) || List.of(rest.split("/", -1)).contains("..")) {
            throw new UsageException("The pattern " + out
                    + " must have each column of --per in braces, no other, and no .. after them, as in 'out/" + usual
                    + ".csv'.");
        }
        return new ExportPattern(Path.of(out.substring(0, restStart)), rest, columns);
    }

    /// The path below the folder of the file for these values, which are in the order of the columns.
    String path(List<@Nullable String> values) {
        return COLUMN.matcher(rest).replaceAll(column -> safe(values.get(columns.indexOf(column.group(1)))));
    }

    /// A leading dot would hide a file, or lead out of the folder.
    private static String safe(@Nullable String value) {
        if (value == null) return PartitionPath.NULL;
        if (value.isEmpty()) return EMPTY;
        String escaped = PartitionPath.escape(value.getBytes(UTF_8));
        boolean misleading = escaped.startsWith(".") || escaped.equals(EMPTY);
        return misleading ? "%%%02X".formatted((int) escaped.charAt(0)) + escaped.substring(1) : escaped;
    }
}
