package dev.wayload.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class TransitDayTest {
    private static final LocalDate DATE = LocalDate.of(2024, 6, 15);
    private static final TransitDay SMALL_DAY = new TransitDay(DATE, 1, 1);
    private static final JsonMapper JSON = new JsonMapper();

    @TempDir
    Path folder;

    @Test
    void theSeedDecidesTheBytesWhateverTheLocaleAndZone() throws IOException {
        byte[] expected = Files.readAllBytes(archive(SMALL_DAY));
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("ar-EG")); // has digits of its own
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
            assertThat(Files.readAllBytes(archive(SMALL_DAY))).isEqualTo(expected);
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
        assertThat(Files.readAllBytes(archive(new TransitDay(DATE, 1, 2)))).isNotEqualTo(expected);
    }

    @Test
    void totalsMatchAnIndependentReadingOfTheArchive() throws IOException {
        Path archive = folder.resolve("day.tar.zst");
        Totals claimed = new TransitDay(DATE, 6, 1).writeArchive(archive);

        Map<String, String> files = unpack(archive);
        List<String> bodies = endingIn("_body.json", files);
        List<JsonNode> departures = departures(files);
        assertThat(claimed)
                .isEqualTo(new Totals(
                        departures.size(),
                        departures.stream()
                                .mapToLong(row -> row.path("delayInMinutes").asLong(0))
                                .sum(),
                        endingIn("_meta.json", files).stream()
                                .map(JSON::readTree)
                                .filter(JsonNode::isObject)
                                .count(),
                        bodies.stream().filter(body -> !body.startsWith("[")).count(),
                        files.values().stream()
                                .mapToLong(text -> text.getBytes(UTF_8).length)
                                .sum()));
        assertThat(files.keySet())
                .hasSize(6 * 576)
                .allMatch(name -> name.matches("20240615/de:09162:\\d+/\\d{10}_(body|meta)\\.json"));
        assertThat(claimed.departures() / claimed.requests()).isBetween(28L, 29L);
        assertThat(bodies).contains("[]").anyMatch(body -> body.startsWith("<")).anyMatch(body -> body.startsWith("{"));
        assertThat(departures)
                .anyMatch(row -> !row.has("delayInMinutes"))
                .anyMatch(row -> row.path("delayInMinutes").asInt(0) < 0)
                .anyMatch(row -> row.get("destination").asString().chars().anyMatch(letter -> letter > 127));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "COMPACT")
    void everyStyleSpellsTheSameRecords(Style style) throws IOException {
        Map<String, String> compact = unpack(archive(SMALL_DAY));
        Map<String, String> styled = unpack(archive(SMALL_DAY.withStyle(style)));

        List<JsonNode> departures = departures(styled);
        if (style == Style.EXTRA_FIELDS) {
            departures.forEach(row ->
                    ((ObjectNode) row).remove(List.of("infos", "stationGlobalId", "lineId", "tripCode", "tripId")));
        }
        assertThat(departures).isEqualTo(departures(compact));
        assertThat(styled.keySet()).isEqualTo(compact.keySet());
        assertThat(endingIn("_meta.json", styled)).isEqualTo(endingIn("_meta.json", compact));
        assertThat(endingIn("_body.json", styled)).isNotEqualTo(endingIn("_body.json", compact));
    }

    private Path archive(TransitDay day) throws IOException {
        Path archive = Files.createTempFile(folder, day.name(), ".tar.zst");
        day.writeArchive(archive);
        return archive;
    }

    private static Map<String, String> unpack(Path archive) throws IOException {
        var files = new LinkedHashMap<String, String>();
        try (var tar = new TarArchiveInputStream(new ZstdInputStream(Files.newInputStream(archive)))) {
            for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isDirectory()) {
                    files.put(entry.getName(), new String(tar.readAllBytes(), UTF_8));
                }
            }
        }
        return files;
    }

    private static List<String> endingIn(String suffix, Map<String, String> files) {
        return files.keySet().stream()
                .filter(name -> name.endsWith(suffix))
                .map(files::get)
                .toList();
    }

    private static List<JsonNode> departures(Map<String, String> files) {
        return endingIn("_body.json", files).stream()
                .filter(body -> body.startsWith("["))
                .flatMap(body -> JSON.readTree(body).valueStream())
                .toList();
    }
}
