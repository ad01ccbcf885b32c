package dev.wayload.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tools.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS;

import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.Internals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The decoder against Jackson.
class JsonPropertiesTest {
    private static final String FLAT = "columns: {" + RandomJson.COLUMNS + "}";
    private static final String NESTED = "records: /data/stations, columns: {" + RandomJson.COLUMNS
            + ", city: {type: string, from: ../city}, updated: {type: int64, from: /updated}}";
    private static final String DAMAGE = "{}[]\",:\\ 0-.ex\t\0";
    private static final JsonMapper JACKSON = JsonMapper.shared();

    @Property(seed = "1", tries = 300)
    void readsArraysInAnyStyle(@ForAll Random random) {
        RandomJson json = new RandomJson(random, true);
        List<String> records = json.records(random.nextInt(40));
        int half = records.size() / 2;

        assertLoads(
                Internals.decode(
                        FLAT, json.array(records.subList(0, half)), json.array(records.subList(half, records.size()))),
                rowsOf(records));
    }

    @Property(seed = "2", tries = 200)
    void readsJsonLinesAndJoinedObjects(@ForAll Random random) {
        List<String> records = new RandomJson(random, random.nextBoolean()).records(random.nextInt(1, 40));
        String between = Draws.pick(random, List.of("\n", "\r\n", "\n\n", " ", ""));

        assertLoads(Internals.decode(FLAT, String.join(between, records) + between), rowsOf(records));
    }

    @Property(seed = "3", tries = 300)
    void givesNestedRecordsTheFieldsBeforeAndAfterThem(@ForAll Random random) {
        List<String> documents = nestedDocuments(random, random.nextInt(1, 4));
        List<List<Object>> expected = new ArrayList<>();
        for (String document : documents) {
            JsonNode top = JACKSON.readTree(document);
            for (JsonNode data : top.get("data")) {
                for (JsonNode station : data.get("stations")) {
                    expected.add(new ArrayList<>(row(station)));
                    expected.getLast().add(cell(data.get("city"), JsonNode::stringValue));
                    expected.getLast().add(top.get("updated").longValue());
                }
            }
        }

        assertLoads(Internals.decode(NESTED, documents.toArray(String[]::new)), expected);
        assertLoads(Internals.decode(NESTED, documents.toString()), expected);
    }

    @Property(seed = "4", tries = 1000)
    void aDamagedLineCostsOnlyItself(@ForAll Random random) {
        assertOnlyTheDamagedRecordIsLost(random, "", "\n", "\n");
    }

    @Property(seed = "5", tries = 1000)
    void aDamagedLineOfAnArrayCostsOnlyItself(@ForAll Random random) {
        assertOnlyTheDamagedRecordIsLost(random, "[\n", ",\n", "\n]");
    }

    @Property(seed = "6", tries = 500)
    void aCutArrayLoadsItsWholeRecordsAndRejectsTheRest(@ForAll Random random) {
        List<String> records = new RandomJson(random, false).records(6);
        String text = "[" + String.join(",", records);
        int cut = text.offsetByCodePoints(0, random.nextInt(1, text.codePointCount(0, text.length()) + 1));
        int whole = 0;
        for (int end = 0;
                whole < records.size() && (end += 1 + records.get(whole).length()) <= cut; ) whole++;

        Internals.Decoded decoded = Internals.decode(FLAT, text.substring(0, cut));

        assertThat(comparable(decoded)).isEqualTo(rowsOf(records.subList(0, whole)));
        assertThat(decoded.rejects()).hasSize(1);
        assertThat(text.substring(0, cut).stripTrailing())
                .endsWith(decoded.rejects().getFirst().raw());
    }

    @Property(seed = "7", tries = 1500)
    void noBytesCrashItOrPassUnseenOrHarmTheNextFile(@ForAll Random random) {
        boolean nested = random.nextBoolean();
        RandomJson json = new RandomJson(random, true);
        byte[] good = (nested ? nestedDocuments(random, 1).getFirst() : json.array(json.records(3))).getBytes(UTF_8);
        byte[] bad = Arrays.copyOf(good, random.nextBoolean() ? good.length : random.nextInt(1, good.length));
        for (int hits = random.nextInt(4); hits > 0; hits--) {
            bad[random.nextInt(bad.length)] = (byte)
                    (random.nextInt(4) == 0
                            ? random.nextInt()
                            : (DAMAGE + "\n\n").charAt(random.nextInt(DAMAGE.length() + 2)));
        }
        String table = nested ? NESTED : FLAT;
        Internals.Decoded alone = Internals.decode(table, bad);
        List<List<Object>> both = new ArrayList<>(alone.rows());
        both.addAll(Internals.decode(table, good).rows());

        assertThat(Internals.decode(table, bad, good).rows()).isEqualTo(both);
        String text = new String(bad, UTF_8);
        if (!isJson(text)) assertThat(alone.rejects()).as(text).isNotEmpty();
    }

    private static void assertOnlyTheDamagedRecordIsLost(Random random, String start, String between, String end) {
        List<String> lines = new RandomJson(random, false).records(5);
        List<List<Object>> intact = rowsOf(lines);
        int hit = random.nextInt(lines.size());
        String damaged = damage(random, lines.get(hit));
        lines.set(hit, damaged);
        String text = start + String.join(between, lines) + end;

        Internals.Decoded decoded = Internals.decode(FLAT, text);

        List<List<Object>> rows = comparable(decoded);
        int following = lines.size() - hit - 1;
        assertThat(rows).as(text).hasSizeGreaterThanOrEqualTo(lines.size() - 1);
        assertThat(rows.subList(0, hit)).as(text).isEqualTo(intact.subList(0, hit));
        assertThat(rows.subList(rows.size() - following, rows.size()))
                .as(text)
                .isEqualTo(intact.subList(hit + 1, lines.size()));
        List<List<Object>> fromDamaged = rows.subList(hit, rows.size() - following);
        assertThat(objectsIn(damaged)).as(text).containsAll(fromDamaged);
        if (!isJson(damaged) || fromDamaged.isEmpty())
            assertThat(decoded.rejects()).as(text).isNotEmpty();
    }

    /// The row of each object that Jackson can read somewhere in the text.
    private static List<List<Object>> objectsIn(String text) {
        List<List<Object>> rows = new ArrayList<>();
        for (int at = -1; (at = text.indexOf('{', at + 1)) >= 0; ) {
            try (JsonParser parser = JACKSON.createParser(text.substring(at))) {
                rows.add(row(JACKSON.reader().without(FAIL_ON_TRAILING_TOKENS).readTree(parser)));
            } catch (JacksonException | ArithmeticException _) {
                // No record starts here.
            }
        }
        return rows;
    }

    /// Cuts the text, or drops, adds or replaces one character.
    private static String damage(Random random, String text) {
        int point = random.nextInt(1, text.codePointCount(0, text.length()));
        String before = text.substring(0, text.offsetByCodePoints(0, point));
        if (random.nextInt(4) == 0) return before;
        String added = random.nextInt(3) == 0 ? "" : String.valueOf(DAMAGE.charAt(random.nextInt(DAMAGE.length())));
        return before + added + text.substring(text.offsetByCodePoints(0, point + random.nextInt(2)));
    }

    private static List<String> nestedDocuments(Random random, int count) {
        RandomJson json = new RandomJson(random, true);
        List<String> pool = json.records(6);
        return Draws.listOf(count, () -> {
            List<String> cities = Draws.listOf(
                    random.nextInt(3),
                    () -> json.object(
                            List.of(
                                    json.field(
                                            "city", random.nextInt(4) == 0 ? "null" : json.string(Draws.text(random))),
                                    json.field(
                                            "stations",
                                            json.array(
                                                    Draws.listOf(random.nextInt(4), () -> Draws.pick(random, pool))))),
                            true));
            return json.object(
                    List.of(
                            json.field("updated", "" + random.nextInt()),
                            json.field("ttl", "[0]"),
                            json.field("data", json.array(cities))),
                    true);
        });
    }

    /// Whether the text is one value or several.
    private static boolean isJson(String text) {
        try (JsonParser parser = JACKSON.createParser(text)) {
            int tokens = 0;
            while (parser.nextToken() != null) tokens++;
            return tokens > 0;
        } catch (JacksonException e) {
            return false;
        }
    }

    private static void assertLoads(Internals.Decoded decoded, List<List<Object>> expected) {
        assertThat(decoded.rejects()).isEmpty();
        assertThat(comparable(decoded)).isEqualTo(expected);
    }

    /// The rows with their JSON column parsed, since its escapes stay as they were written.
    private static List<List<Object>> comparable(Internals.Decoded decoded) {
        List<List<Object>> rows = new ArrayList<>();
        for (List<Object> row : decoded.rows()) {
            rows.add(new ArrayList<>(row));
            if (row.get(5) instanceof String tags) rows.getLast().set(5, JACKSON.readTree(tags));
        }
        return rows;
    }

    private static List<List<Object>> rowsOf(List<String> records) {
        return records.stream().map(record -> row(JACKSON.readTree(record))).toList();
    }

    private static List<Object> row(JsonNode record) {
        return Arrays.asList(
                cell(record.get("id"), id -> id.decimalValue().longValueExact()),
                cell(record.get("name"), JsonNode::stringValue),
                cell(record.get("live"), JsonNode::booleanValue),
                cell(record.get("speed"), JsonNode::doubleValue),
                cell(record.path("position").get("lat"), JsonNode::doubleValue),
                cell(record.get("tags"), tags -> tags));
    }

    private static Object cell(JsonNode value, Function<JsonNode, Object> read) {
        return value == null || value.isNull() ? null : read.apply(value);
    }
}
