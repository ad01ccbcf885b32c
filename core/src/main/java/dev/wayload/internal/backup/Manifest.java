package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.input.Checksum64;
import dev.wayload.internal.parquet.Footer;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/// What a backup's footer says, under [#KEY]: lines of words, the last of them a checksum of the others.
///
/// @param head all that stands above the first record, as [Escapes] spells it
/// @param fields the file's own columns
/// @param dataBytes the length of the backup's pages
/// @param dataChecksum their CRC-32C, which keeps damaged pages from the code that decodes them
record Manifest(
        Source source,
        String head,
        List<TableSchema.Field> fields,
        List<Group> groups,
        long dataBytes,
        long dataChecksum) {
    static final String KEY = "wayload.backup";

    private static final String VERSION = "version 1";

    /// The file that was backed up.
    ///
    /// @param location its path, which for a member runs on through the archive
    /// @param stamp that of the file or the archive: see [Input#stamp]
    record Source(String location, long stamp) {}

    /// A stretch of the file, whose rows fill one row group or two.
    record Group(long rowsBefore, int rows, long bytes, long checksum) {}

    byte[] headBytes() {
        byte[] text = head.getBytes(UTF_8);
        return Escapes.unescape(text, 0, text.length);
    }

    long rows() {
        return groups.stream().mapToLong(Group::rows).sum();
    }

    /// The length of the file that was backed up.
    long sourceBytes() {
        return headBytes().length + groups.stream().mapToLong(Group::bytes).sum();
    }

    boolean holdsSameAs(Manifest other) {
        return head.equals(other.head) && groups.equals(other.groups);
    }

    String text() {
        StringBuilder text = new StringBuilder(VERSION + "\n");
        addLine(text, "source", source.location, source.stamp);
        addLine(text, "head", head);
        addLine(text, "data", dataBytes, dataChecksum);
        for (TableSchema.Field field : fields)
            addLine(
                    text,
                    Stream.concat(Stream.of("column", field.name()), field.type().words().stream())
                            .toArray());
        for (Group group : groups) addLine(text, "group", group.rowsBefore, group.rows, group.bytes, group.checksum);
        return text + checksum(text.toString());
    }

    private static void addLine(StringBuilder text, Object... words) {
        text.append(Arrays.stream(words)
                .map(word -> URLEncoder.encode(word.toString(), UTF_8))
                .collect(joining(" ", "", "\n")));
    }

    private static String checksum(String lines) {
        Checksum64 checksum = new Checksum64();
        checksum.update(lines.getBytes(UTF_8));
        return Long.toString(checksum.take());
    }

    static Manifest read(Path backup) throws IOException {
        String text = Footer.value(backup, KEY);
        if (text == null) throw new IOException("it is Parquet, but has no backup's footer");
        String body = text.substring(0, text.lastIndexOf('\n') + 1);
        if (!text.equals(body + checksum(body))) throw new IOException("the checksum of its footer is wrong");
        if (!body.startsWith(VERSION + "\n")) throw new IOException("only a newer Wayload can read it");
        List<String[]> lines = body.lines()
                .map(line -> Arrays.stream(line.split(" ", -1))
                        .map(word -> URLDecoder.decode(word, UTF_8))
                        .toArray(String[]::new))
                .toList();
        List<TableSchema.Field> fields = new ArrayList<>();
        List<Group> groups = new ArrayList<>();
        for (String[] words : lines) {
            if (words[0].equals("column")) fields.add(new TableSchema.Field(words[1], ColumnType.ofWords(words, 2)));
            if (words[0].equals("group")) groups.add(group(words));
        }
        Source source = new Source(lines.get(1)[1], Long.parseLong(lines.get(1)[2]));
        String[] data = lines.get(3);
        return new Manifest(source, lines.get(2)[1], fields, groups, Long.parseLong(data[1]), Long.parseLong(data[2]));
    }

    private static Group group(String[] words) {
        return new Group(
                Long.parseLong(words[1]),
                Integer.parseInt(words[2]),
                Long.parseLong(words[3]),
                Long.parseLong(words[4]));
    }
}
