package dev.wayload.internal.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import org.junit.jupiter.params.provider.CsvSource;
import dev.wayload.testing.Dump;
import tools.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.Test;
import dev.wayload.testing.TestServer;
import dev.wayload.UsageException;
import dev.wayload.Wayload;

/// What is checked or printed before any server is asked.
class DefinitionsTest {
    private static final String NOWHERE = "elasticsearch+http://127.0.0.1:" + TestServer.freePort() + "/";

    @TempDir
    Path temp;

    @Test
    void theTaxiTemplateHasPointsAndDates() {
        List<String> definitions = Wayload.load("nyc-taxi").to(NOWHERE + "taxicab?shards=10").definitions();

        assertThat(definitions).hasSize(2).first().asString().startsWith("PUT _index_template/taxicab-trips\n");
        JsonNode template = Json.MAPPER.readTree(definitions.getFirst().split("\n", 2)[1]).get("template");
        assertThat(template.at("/settings/number_of_shards").asInt()).isEqualTo(10);
        assertThat(template.at("/mappings/properties/pickup/type").asString()).isEqualTo("geo_point");
        assertThat(template.at("/mappings/properties/pickup_at/type").asString()).isEqualTo("date");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {city}-          | {cty}-           | Did you mean
            {city}-          | {lon}-           | A float64 column cannot name an index
            {city}-          | {city:year}-     | Only a date or timestamp
            {city}-          | Big/{city}       | Cannot name indices
            {city}-          | {city-           | Cannot name indices
            {at:year}        | {at}             | Write {at:year}
            {at:year}        | {at:week}        | There is no period
            {city}-{at:year} | rides            | the table's alias
            place:           | city:            | is a column already
            lon: lon         | lon: id          | needs degrees
            `, lat: lat`     | ``               | 'lat:' is missing
            index:           | shards:          | from 1 to 1024 shards
            index:           | indexed:         | There is no column
            lat: float64     | `lat: float64\\n      _id: string` | a field called '_id'
            lat: float64     | `lat: float64\\n      id.a: string` | a field called 'id.a'
            """)
    void aMistakeInTheRecipeIsNamed(String part, String wrong, String message) {
        Path recipe = Dump.write(temp.resolve("recipe.yaml"), SearchFixture.RECIPE.replace(part, wrong.translateEscapes()));

        assertThatThrownBy(Wayload.load(recipe.toString()).to(NOWHERE + "a")::definitions)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"Taxicab,capital", "_a,starts with", "a?shards=0,shards", "a?force_merge=yes,force_merge"})
    void aMistakeInTheAddressIsNamed(String end, String message) {
        assertThatThrownBy(Wayload.load("mvg").to(NOWHERE + end)::definitions)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }
}
