package dev.wayload.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Writes a page as one HTML file, which holds its data, styles and scripts and may load nothing else.
///
/// Users' text enters only as JSON, and the scripts show it only as text.
public final class PageWriter {
    /// They are joined into one module, so each can use what the others declare. The last one starts the page.
    private static final List<String> SCRIPTS = List.of(
            "dom.js",
            "format.js",
            "theme.js",
            "parts.js",
            "timeline.js",
            "series.js",
            "xy.js",
            "heatmap.js",
            "places.js",
            "viewport.js",
            "map.js",
            "rows.js",
            "figure.js",
            "page.js");

    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private PageWriter() {}

    /// The file appears whole or not at all, and a link stays a link.
    public static void write(Page page, Path file) throws IOException {
        String style = resource("page.css");
        String library = resource("echarts.min.js");
        StringBuilder script = new StringBuilder();
        for (String name : SCRIPTS) script.append(resource(name)).append('\n');
        String policy = "default-src 'none'; base-uri 'none'; form-action 'none'; style-src %s; script-src %s %s"
                .formatted(hash(style), hash(library), hash(script.toString()));
        Map<String, String> slots = Map.of(
                "policy",
                policy,
                "style",
                style,
                "data",
                PageJson.of(page),
                "library",
                library,
                "script",
                script.toString());
        // One pass, so that what fills a slot is never searched for slots.
        String html = SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))));
        OutputFile.write(file, html);
    }

    /// The same for the public API, whose failures are sentences.
    public static void save(Page page, Path file) {
        OutputFile.check(file);
        try {
            write(page, file);
        } catch (IOException e) {
            throw OutputFile.cannotWrite(file, e);
        }
    }

    /// With the line ends that a browser sees, since it hashes those.
    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(PageWriter.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }

    private static String hash(String source) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
