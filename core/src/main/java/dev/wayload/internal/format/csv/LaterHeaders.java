package dev.wayload.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.FieldMatch;
import dev.wayload.internal.input.DamagedInputException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Recognises a header among the records, as files have that were joined end to end, however it is spelled.
final class LaterHeaders {
    private final List<String> written;
    private final List<String> names;
    private final Set<String> known;
    private final Fields line;
    private final BitSet hashes = new BitSet();
    private int longestName;

    LaterHeaders(List<String> written) {
        this.written = written;
        names = written.stream().map(FieldMatch::fold).toList();
        known = new HashSet<>(names);
        known.remove("");
        line = new Fields(names.size() + 1, 1);
        for (String name : written) {
            byte[] bytes = name.getBytes(UTF_8);
            hashes.set(hash(bytes, 0, bytes.length));
            longestName = Math.max(longestName, bytes.length);
        }
    }

    boolean areOf(List<String> header) {
        return written.equals(header);
    }

    /// Whether the first or last field of the record just scanned may be a name. This makes no objects, and spares
    /// nearly every record the full test.
    boolean mayBe(byte[] bytes, Fields fields) {
        return mayBeName(bytes, fields, 0) || mayBeName(bytes, fields, fields.width() - 1);
    }

    private boolean mayBeName(byte[] bytes, Fields fields, int field) {
        int start = fields.start(fields.records(), field);
        int end = fields.end(fields.records(), field);
        return start >= 0 && start < end && end - start <= 2 * longestName && hashes.get(hash(bytes, start, end));
    }

    /// Of the letters and digits, whatever their case.
    private static int hash(byte[] bytes, int from, int to) {
        int hash = 0;
        for (int at = from; at < to; at++) {
            if (bytes[at] < 0 || (bytes[at] >= '0' && bytes[at] != '_')) hash = 31 * hash + (bytes[at] | 0x20);
        }
        return hash & 0xFFFF;
    }

    /// Whether the record at `at` repeats the header.
    ///
    /// @throws DamagedInputException if it is another header, below which records would fill the wrong columns
    boolean repeatAt(Document document, CsvScanner scanner, int at) throws DamagedInputException {
        scanner.scan(document.bytes(), at, document.end(), line);
        if (line.isBroken()) return false;
        List<String> found = scanner.texts(document.bytes(), line).stream()
                .limit(line.filled())
                .map(FieldMatch::fold)
                .toList();
        if (found.equals(names)) return true;
        if (found.stream().filter(known::contains).distinct().count() <= Math.max(1, names.size() / 2)) return false;
        throw new DamagedInputException(document.member().name() + " has a second, different header on line "
                + document.lineAt(at) + ". Split the file there.");
    }
}
