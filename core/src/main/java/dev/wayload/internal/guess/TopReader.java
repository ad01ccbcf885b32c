package dev.wayload.internal.guess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.csv.CsvText;
import dev.wayload.internal.format.json.JsonTree;
import dev.wayload.internal.format.parquet.OrcInput;
import dev.wayload.internal.format.parquet.ParquetInput;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.recipe.Format;
import dev.wayload.internal.sql.SqlEngine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CloseShieldInputStream;

/// Reads the top of one file, in the format that its name or else its first bytes tell.
record TopReader(Charset encoding, SqlEngine engine, Path scratch) {
    private static final byte[] PARQUET_MAGIC = "PAR1".getBytes(UTF_8);
    /// A header of CSV may begin with these letters too, but has no control character behind them.
    private static final Pattern ORC_MAGIC = Pattern.compile("(?s)ORC.{0,3}[\\x00-\\x08].*");

    private static final int HEAD_BYTES = 64;

    /// Adds what it finds to `series`, and returns how many bytes it took from `content`.
    long read(Member member, boolean archived, InputStream content, int maxBytes, Series series) throws IOException {
        byte[] head = content.readNBytes(HEAD_BYTES);
        InputStream whole =
                new SequenceInputStream(new ByteArrayInputStream(head), CloseShieldInputStream.wrap(content));
        Format named = Format.named(member.path(), member.end());
        Format format = named != null ? named : formatShownBy(head);
        try {
            if (format.isColumnar()) return readColumnar(format, member, archived, whole, series);
            byte[] text =
                    CsvText.open(whole, format == Format.CSV ? encoding : UTF_8).readNBytes(maxBytes);
            byte[] padded = Arrays.copyOf(text, text.length + Document.PADDING);
            if (format == Format.JSON) series.addJson(member, JsonTree.read(padded, text.length));
            else CsvFields.read(padded, text.length, text.length < maxBytes, member, series);
            return text.length;
        } catch (CharacterCodingException _) {
            series.problems.put(member.name(), "It is not " + encoding + ". Name its encoding with --encoding.");
            return head.length;
        }
    }

    private static Format formatShownBy(byte[] head) {
        if (Arrays.mismatch(head, PARQUET_MAGIC) == PARQUET_MAGIC.length) return Format.PARQUET;
        if (ORC_MAGIC.matcher(new String(head, ISO_8859_1)).matches()) return Format.ORC;
        return new String(head, UTF_8).matches("(?s)\uFEFF?\\s*[\\[{].*") ? Format.JSON : Format.CSV;
    }

    /// Such a file is read from its end, so a packed one is copied to disk first.
    private long readColumnar(Format format, Member member, boolean archived, InputStream content, Series series)
            throws IOException {
        boolean packed = archived || member.end() < member.path().length;
        Path file = packed ? scratch.resolve("sample." + format.word()) : Path.of(member.name());
        long copiedBytes = packed ? Files.copy(content, file, StandardCopyOption.REPLACE_EXISTING) : 0;
        ParquetInput input = format == Format.ORC
                ? OrcInput.openWithoutRows(file, scratch.resolve("fields.parquet"), member, engine.session())
                : ParquetInput.open(file, member, engine.session());
        series.add(member, ParquetFields.of(input, format));
        return copiedBytes;
    }
}
