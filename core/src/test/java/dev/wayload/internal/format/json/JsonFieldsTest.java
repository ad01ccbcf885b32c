package dev.wayload.internal.format.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Internals;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Which field fills which column.
class JsonFieldsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [a, b] | {"b":2,"a":1}                 | 1
            [a, b] | {"a":1,"b":"bad"}             | 1
            [a, b] | {"b":"bad","a":1}             | 1
            [a, b] | {"a":null,"b":2}              | 2
            [a, b] | {"a":"","b":2}                | 2
            id     | {"ID":1}                      | 1
            id     | {"ID":1,"id":2}               | 2
            id     | {"id":2,"ID":1}               | 2
            id     | {"id":1,"id":1.0}             | 1
            p.x    | {"p":{"x":1}}                 | 1
            p.x    | {"p":{"x":1},"p.x":2}         | 2
            a~1b   | {"a/b":1}                     | 1
            p/1    | {"p":[7,8,9]}                 | 8
            p/1/x  | {"p":[{"x":1},{"x":2}]}       | 2
            1      | [[7,8]]                       | 8
            """)
    void takesTheBestSpelling(String from, String json, long value) {
        Internals.Decoded decoded = Internals.decode("columns: {v: {type: int32, from: " + from + "}}", json);

        assertThat(decoded.rows()).containsExactly(List.of(value));
        assertThat(decoded.rejects()).isEmpty();
    }

    @Test
    void fillsSeveralColumnsFromOneField() {
        String table = "columns: {p: json, x: {type: int8, from: p/x}, text: {type: string, from: p/x}}";

        assertThat(Internals.decode(table, "{\"p\": {\"x\": 1.0}}").rows())
                .containsExactly(List.of("{\"x\":1.0}", 1L, "1.0"));
    }

    @Test
    void listsUnnamedFieldsAsFromWouldSpellThem() {
        Internals.Decoded decoded = Internals.decode(
                "records: /stops, columns: {kept: json, x: {type: int8, from: p/x}, y: {type: int8, from: q/y}}",
                "{\"ttl\":1,\"stops\":[{\"kept\":{\"in\":1},\"p\":{\"x\":1,\"z\":2},\"q\":5,\"more\":{\"in\":1}}]}");

        assertThat(decoded.unnamedFields()).containsExactlyInAnyOrder("../ttl", "p/z", "q", "more");
    }

    @Test
    void readsRecordsWhoseOtherKeysNeverRepeat() {
        String lines = LongStream.range(0, 10_000)
                .mapToObj(id -> "{\"key" + id + "\":0,\"id\":" + id + "}")
                .collect(Collectors.joining("\n"));

        Internals.Decoded decoded = Internals.decode("columns: {id: int32}", lines);

        assertThat(decoded.rows())
                .isEqualTo(LongStream.range(0, 10_000).mapToObj(List::of).toList());
        assertThat(decoded.unnamedFields()).hasSize(100);
    }
}
