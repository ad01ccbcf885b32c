package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuessedJsonTest extends GuessFixture {
    private static final String FIRST =
            "{\"dock\": \"12\", \"place\": {\"lat\": 48.5}, \"parts\": [{\"n\": 1}, {\"n\": 2}]}";
    private static final String SECOND = "{\"dock\": \"13\", \"place\": null, \"free\": 3}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[%s, %s]",
                "%s\n%s\n",
                "{\"data\": {\"docks\": [%s, %s]}}",
                "{\"cities\": [{\"docks\": [%s, %s]}]}"
            })
    void recordsAreFoundWhereverTheyStand(String document) {
        guessAndLoad("docks.json", document.formatted(FIRST, SECOND));
        assertThat(columns("docks"))
                .containsExactly("dock|VARCHAR", "place_lat|DOUBLE", "parts|VARCHAR", "free|BIGINT");
        assertThat(rows("docks")).containsExactly("12|48.5|[{\"n\":1},{\"n\":2}]|NULL", "13|NULL|NULL|3");
    }

    @Test
    void samplingGoesOnAfterABrokenLine() {
        GuessedRecipe recipe = guess(Dump.write(in.resolve("pings.jsonl"), "{\"a\": 1}\n{\"a\": NaN}\n{\"b\": 2}\n"));
        assertThat(recipe.yaml()).contains("a: int64", "b: int64");
        assertThat(recipe.doubts()).singleElement().asString().contains("line 2");
    }

    @Test
    void oneObjectIsOneRecord() {
        guessAndLoad("reply.json", "{\"status\": 200, \"tags\": [\"a\"]}");
        assertThat(rows("reply")).containsExactly("200|[\"a\"]");
    }

    @Test
    void valuesAroundTheRecordsBecomeColumns() {
        guessAndLoad("poll.json", "{\"updated\": 1718438400, \"id\": \"feed\", \"bikes\": [{\"id\": 1}, {\"id\": 2}]}");
        assertThat(rows("poll")).containsExactly("1|2024-06-15 08:00:00+00|feed", "2|2024-06-15 08:00:00+00|feed");
    }

    @Test
    void recordsThatAreArraysGoByPosition() {
        guessAndLoad("states.json", "{\"states\": [[\"a1\", 48.5], [\"b2\", 49.5]]}");
        assertThat(rows("states")).containsExactly("a1|48.5", "b2|49.5");
    }

    @Test
    void aDocumentLargerThanTheSampleIsReadAsFarAsThatGoes() {
        guessAndLoad(
                "docks.json", "{\"docks\": [" + (SECOND + ",").repeat(60_000) + "{\"dock\": \"14\", \"late\": 1}]}");
        assertThat(columns("docks")).containsExactly("dock|VARCHAR", "place|VARCHAR", "free|BIGINT");
        assertThat(lake.lines("SELECT count(*) FROM docks")).containsExactly("60001");
    }

    @Test
    void failedRepliesAddNoColumns() {
        Dump.of("poll_1.json", "[{\"delay\": 1}]")
                .with("poll_2.json", "{\"error\": \"busy\"}")
                .with("poll_3.json", "<html>")
                .with("poll_4.json", "[{\"delay\": 2}, {\"del")
                .writeLoose(in);
        assertThat(guess(in).yaml()).contains("delay: int64").doesNotContain("error");
        assertThat(guess(in).doubts()).singleElement().asString().contains("poll_3.json");
    }
}
