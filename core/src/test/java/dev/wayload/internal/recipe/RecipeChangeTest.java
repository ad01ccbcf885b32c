package dev.wayload.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Internals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeChangeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name: bikes    | name: bikes\\ndescription: Docks
            bikes: int32   | bikes: int32\\n      docks: int32
            int32          | {type: INT32, from: bikes, required: true}
            [id, code]     | [id, code, number]
            - seen         | - bikes
            Europe/Berlin  | Europe/Berlin\\n        round: true
            /data/stations | data/stations/*
            "{day}/*.json" | "./{day}/*.json"
            """)
    void allowsWhatKeepsTheMeaningOfLoadedRows(String part, String replacement) {
        assertThat(Internals.conflict(RecipeText.RIGHT, RecipeText.with(part, replacement)))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unit: [day]      | unit: []                                 | its unit has changed
            status:          | docks:                                   | the table docks is new
            *.json           | *.txt                                    | the table status reads other files or records
            /data/stations   | /data/bikes                              | the table status reads other files or records
            partition: [day] | partition: []                            | the table status is partitioned differently
            bikes: int32     | docks: int32                             | the column status.bikes is gone
            int32            | int64                                    | the column status.bikes has another type
            Europe/Berlin    | Europe/Berlin\\n        wall_clock: true | the column status.seen has another type
            int32            | {type: int32, nulls: -1}                 | the column status.bikes is read differently
            int32            | {type: int32, from: ../bikes}            | the column status.bikes is read differently
            [id, code]       | [code, id]                               | the column status.station is read differently
            [id, code]       | id                                       | the column status.station is read differently
            epoch_seconds    | epoch_micros                             | the column status.seen is read differently
            Europe/Berlin    | UTC                                      | the column status.seen is read differently
            """)
    void namesWhatWouldMixMeanings(String part, String replacement, String conflict) {
        assertThat(Internals.conflict(RecipeText.RIGHT, RecipeText.with(part, replacement)))
                .isEqualTo(conflict);
    }

    @Test
    void namesATableThatIsGone() {
        String wider = RecipeText.RIGHT + "  other: {files: '{day}/x', columns: {a: bool}}";

        assertThat(Internals.conflict(wider, RecipeText.RIGHT)).isEqualTo("the table other is gone");
    }
}
