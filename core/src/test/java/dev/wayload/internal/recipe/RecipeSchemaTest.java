package dev.wayload.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.wayload.Wayload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RecipeSchemaTest {
    private static final JsonNode TREE = JsonMapper.shared().readTree(Wayload.recipeSchema());
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(TREE);

    @TempDir
    Path folder;

    @Test
    void acceptsTheBuiltInRecipes() {
        assertThat(Wayload.recipes().keySet())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(errors(Wayload.recipeText(name))).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unit: [day] | unit: day
            int32       | decimal(18, 0)
            int32       | {type: decimal, precision: 9, scale: 2, round: true}
            int32       | {type: int32, nulls: [-1, N/A, null, ""], from: 0, required: true}
            int32       | {type: timestamp, format: dd/MM/yyyy HH:mm, wall_clock: true, precision: seconds}
            int32       | int${bits}
            int32       | {type: "${kind}", round: "${yes}", precision: "${digits}", scale: "${digits}"}
            int32       | decimal(9,${digits})
            """)
    void acceptsWhatTheParserAccepts(String part, String replacement) throws IOException {
        String yaml = RecipeText.with(part, replacement) + "settings: {kind: decimal, yes: true, digits: 4, bits: 8}";

        assertThat(RecipeText.load(folder, yaml).run().inputs()).isEmpty();
        assertThat(errors(yaml)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name: bikes   | description: none
            unit:         | units:
            status:       | rejects:
            status:       | two words:
            files:        | file:
            format: json  | format: xml
            bikes: int32  | _input: int32
            int32         | int23
            int32         | decimal(19,2)
            int32         | {from: n}
            int32         | {type: int32, nils: 0}
            int32         | {type: int32, required: maybe}
            int32         | {type: int32, round: true}
            int32         | {type: int32, zone: UTC}
            int32         | {type: date, wall_clock: true}
            int32         | {type: timestamp, scale: 2}
            int32         | {type: timestamp, precision: nanos}
            epoch_seconds | epoch_second
            - seen        | - station
            """)
    void refusesWhatTheParserRefuses(String part, String wrong) throws IOException {
        String yaml = RecipeText.with(part, wrong);

        assertThat(RecipeText.mistakeIn(folder, yaml).line()).isPositive();
        assertThat(errors(yaml)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ";"          | tab, decimal: ",", quote: none, encoding: latin1, skip: 2 | true
            ";"          | space, quote: "'", escape: \\, header: [start, x, miles] | true
            ";"          | ":", header: false                                       | true
            [start, km]  | all                                                      | true
            [borough]    | {area: borough}                                          | true
            km > 0       | km > 0\\n        when: false                              | true
            zones.csv    | ""                                                       | true
            ";"          | x                                                        | false
            ";"          | ";", decimal: ";"                                        | false
            ";"          | ";", skip: 1000                                          | false
            store: false | values: {a: 1}                                           | false
            key: [zone]  | key: []                                                  | false
            sql: miles   | round: true, sql: miles                                  | false
            km > 0       | km > 0\\n        take: [borough]                          | false
            km > 0       | km > 0\\n        fill: {start: id}                        | false
            - distinct:  | `  distinct:`                                            | false
            """)
    void agreesOnCsvOptionsStepsAndLookups(String part, String replacement, boolean right) throws IOException {
        String yaml = RecipeText.with(RecipeText.WITH_STEPS, part, replacement);

        if (right) assertThat(RecipeText.load(folder, yaml).run().inputs()).isEmpty();
        else assertThat(RecipeText.mistakeIn(folder, yaml).line()).isPositive();
        assertThat(errors(yaml).isEmpty()).as("%s", errors(yaml)).isEqualTo(right);
    }

    @Test
    void knowsTheKeysOfCsvStepsAndLookups() {
        assertThat(keysOf("csv")).containsExactlyInAnyOrderElementsOf(CsvOptions.KEYS);
        assertThat(keysOf("elasticsearch")).containsExactlyInAnyOrderElementsOf(ElasticsearchOptions.KEYS);
        assertThat(keysOf("step")).containsExactlyInAnyOrderElementsOf(StepParser.KEYS);
        assertThat(keysOf("computed")).containsExactlyInAnyOrderElementsOf(ColumnParser.COMPUTED_KEYS);
        assertThat(keysOf("property")).containsExactlyInAnyOrderElementsOf(ZoneStepParser.PROPERTY_KEYS);
        assertThat(keysOf("lookup")).containsExactlyInAnyOrderElementsOf(LookupParser.KEYS);
    }

    @Test
    void knowsTheKeysForTraces() {
        assertThat(keysOf("roles")).containsExactlyInAnyOrderElementsOf(Roles.KEYS);
        assertThat(keysOf("rowGroups")).containsExactlyInAnyOrderElementsOf(TableParser.ROW_GROUP_KEYS);
        assertThat(keysOf("summary")).containsExactlyInAnyOrderElementsOf(SummaryParser.KEYS);
        assertThat(keysOf("chart")).containsExactlyInAnyOrderElementsOf(Chart.KEYS);
        assertThat(keysOf("register")).containsExactlyInAnyOrderElementsOf(TraceStepParser.REGISTER_KEYS);
        assertThat(keysOf("s2")).containsExactlyInAnyOrderElementsOf(TraceStepParser.S2_KEYS);
        assertThat(keysOf("period")).containsExactlyInAnyOrderElementsOf(TraceStepParser.PERIOD_KEYS);
    }

    @Test
    void knowsTheKeysOfParquet() {
        assertThat(keysOf("parquet")).containsExactlyInAnyOrderElementsOf(ParquetOptions.KEYS);
        assertThat(keysOf("pageStyle")).containsExactlyInAnyOrderElementsOf(ParquetOptions.COLUMN_KEYS);
    }

    private static Collection<String> keysOf(String definition) {
        return TREE.at("/$defs/" + definition + "/properties").propertyNames();
    }

    /// The parser lists all that it knows when a word is near to none of them.
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unit:               | qqqqqqqq:                   | /properties
            records:            | qqqqqqqq:                   | /$defs/table/properties
            zone:               | qqqqqqqq:                   | /$defs/column/properties
            format: json        | parquet: {encoding: qqqqqqqqqqqq} | /$defs/pageStyle/properties/encoding/anyOf/0/enum
            format: json        | parquet: {codec: qqqqqqqq}  | /$defs/pageStyle/properties/codec/anyOf/0/enum
            int32               | qqqqqqqq                    | /$defs/type/anyOf/0/enum
            format: json        | format: qqqqqqqq            | /$defs/table/properties/format/anyOf/0/enum
            epoch_seconds       | epochqqqqqqqqqqqqqqqq       | /$defs/column/properties/format/anyOf/0/enum
            zone: Europe/Berlin | precision: qqqqqqqq         | /$defs/column/properties/precision/anyOf/0/enum
            """)
    void knowsTheSameWordsAsTheParser(String part, String unknown, String pointer) throws IOException {
        String message =
                RecipeText.mistakeIn(folder, RecipeText.with(part, unknown)).getMessage();
        JsonNode words = TREE.at(pointer);
        Collection<String> inSchema = words.isObject()
                ? words.propertyNames()
                : words.valueStream().map(JsonNode::asString).toList();

        assertThat(inSchema)
                .containsExactlyInAnyOrder(
                        message.replaceAll(".*Choose from: |\\.$", "").split(", ", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/properties",
                "/$defs/table/properties",
                "/$defs/column/properties",
                "/$defs/csv/properties",
                "/$defs/step/properties"
            })
    void describesEveryKey(String pointer) {
        assertThat(TREE.at(pointer).values())
                .isNotEmpty()
                .allSatisfy(
                        key -> assertThat(key.path("description").asString()).endsWith("."));
    }

    private static List<?> errors(String yaml) {
        JsonNode recipe =
                JsonMapper.shared().valueToTree(new Load(LoadSettings.builder().build()).loadFromString(yaml));
        return SCHEMA.validate(recipe);
    }
}
