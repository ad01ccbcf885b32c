package dev.wayload.internal.geo;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads the `.dbf` file of a Shapefile: a header of 32 bytes, as many for each field, and then records of padded text.
final class DbfRecords {
    private static final int COUNT_AT = 4;
    private static final int HEADER_LENGTH_AT = 8;
    private static final int RECORD_LENGTH_AT = 10;
    private static final int LANGUAGE_AT = 29;
    private static final int DESCRIPTOR_BYTES = 32;
    private static final int NAME_BYTES = 11;
    private static final int WIDTH_AT = 16;
    private static final Map<Integer, String> CODE_PAGE_OF_LANGUAGE =
            Map.of(0x01, "437", 0x02, "850", 0x03, "1252", 0x57, "1252", 0xC8, "1250", 0xC9, "1251");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");

    private record Field(String name, char type, int offset, int width) {}

    private DbfRecords() {}

    /// The properties of each record; null for one that is marked as deleted.
    ///
    /// @param encoding as the `.cpg` file names it; empty if there is none
    static List<@Nullable Map<String, @Nullable String>> read(byte[] dbf, String encoding) throws BadShapesException {
        ByteBuffer header = ByteBuffer.wrap(dbf).order(ByteOrder.LITTLE_ENDIAN);
        List<@Nullable Map<String, @Nullable String>> records = new ArrayList<>();
        try {
            Charset charset = charset(
                    encoding.isEmpty()
                            ? CODE_PAGE_OF_LANGUAGE.getOrDefault(header.get(LANGUAGE_AT) & 0xFF, "UTF-8")
                            : encoding);
            List<Field> fields = fields(dbf, charset);
            int length = Math.max(1, header.getChar(RECORD_LENGTH_AT));
            for (int at = header.getChar(HEADER_LENGTH_AT); records.size() < header.getInt(COUNT_AT); at += length) {
                Map<String, @Nullable String> properties = new LinkedHashMap<>();
                for (Field field : fields)
                    properties.put(field.name, value(field.type, text(dbf, at + field.offset, field.width, charset)));
                records.add(dbf[at] == '*' ? null : properties);
            }
        } catch (IndexOutOfBoundsException _) {
            throw new BadShapesException("its .dbf is cut short or damaged");
        }
        return records;
    }

    private static List<Field> fields(byte[] dbf, Charset charset) {
        List<Field> fields = new ArrayList<>();
        int offset = 1; // after the mark of deletion
        for (int at = DESCRIPTOR_BYTES; dbf[at] != '\r'; at += DESCRIPTOR_BYTES) {
            fields.add(new Field(
                    text(dbf, at, NAME_BYTES, charset),
                    (char) dbf[at + NAME_BYTES],
                    offset,
                    dbf[at + WIDTH_AT] & 0xFF));
            offset += fields.getLast().width;
        }
        return fields;
    }

    private static String text(byte[] dbf, int at, int width, Charset charset) {
        String padded = new String(dbf, at, width, charset);
        int end = padded.indexOf('\0');
        return (end < 0 ? padded : padded.substring(0, end)).strip();
    }

    /// Numbers lose the zeros that pad them, so that an id is the same text as in the other formats.
    private static @Nullable String value(char type, String text) {
        if (text.isEmpty()) return null;
        return switch (type) {
            case 'N', 'F' ->
                NUMBER.matcher(text).matches()
                        ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                        : text.startsWith("*") ? null : text;
            case 'L' -> text.equals("?") ? null : Boolean.toString("TtYy".contains(text));
            case 'D' -> text.equals("00000000") ? null : text.replaceFirst("(\\d{4})(\\d\\d)", "$1-$2-");
            default -> text;
        };
    }

    /// Esri names encodings by number: `1252`, `ANSI 1252`, or `88591` for ISO 8859-1.
    private static Charset charset(String name) throws BadShapesException {
        try {
            return Charset.forName(name.replaceFirst("^(?:ANSI|OEM) *", "")
                    .replaceFirst("^65001$", "UTF-8")
                    .replaceFirst("^8859-?", "ISO-8859-")
                    .replaceFirst("^\\d+$", "cp$0"));
        } catch (IllegalArgumentException _) {
            throw new BadShapesException(
                    "its .cpg names the unknown encoding '" + name + "'. Write it like UTF-8 or 1252");
        }
    }
}
