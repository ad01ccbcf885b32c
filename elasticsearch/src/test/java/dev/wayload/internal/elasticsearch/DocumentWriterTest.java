package dev.wayload.internal.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;
import java.util.ArrayList;
import java.util.Base64;
import dev.wayload.internal.batch.Batch;
import java.nio.ByteBuffer;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.Draws;
import dev.wayload.testing.EveryType;
import java.util.HashMap;
import java.time.Instant;
import tools.jackson.databind.json.JsonMapper;
import dev.wayload.internal.batch.ColumnType.Kind;
import java.util.List;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import java.util.Random;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.batch.TableSchema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// Jackson and java.time must read back, digit for digit, what the writer was given.
class DocumentWriterTest {
    private static final String RECIPE = EveryType.RECIPE.replace("never: string", "\"odd \\\" \\\\ \\n ü\": string");
    private static final int ROWS = 3000;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void everyValueIsReadBack(long seed) {
        Random random = new Random(seed);
        Table table = Table.of(new RecipeParser("test", RECIPE).resolve(Map.of(), Map.of())).getFirst();
        List<TableSchema.Field> fields = table.schema().fields();
        CellGrid grid = new CellGrid(fields.size() - 1);
        List<Map<String, Object>> rows = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            grid.addRow();
            Map<String, Object> values = new HashMap<>(Map.of(TableSchema.INPUT_COLUMN, 7L));
            for (int column = 0; column < fields.size() - 1; column++) {
                if (random.nextInt(4) == 0) continue;
                TableSchema.Field field = fields.get(column);
                Object value = field.type().isText() ? Draws.text(random) : held(field.type(), random);
                if (value instanceof String text) grid.setText(row, column, text);
                else grid.setNumber(row, column, (Long) value);
                values.put(field.name(), value);
            }
            rows.add(values);
        }
        Batch batch = grid.takeBatch().withConstant(7);
        DocumentWriter writer = new DocumentWriter(table);

        for (int row = 0; row < ROWS; row++) {
            ByteSink out = new ByteSink(1);
            writer.write(batch, row, out);
            assertThat(out.toArray()).doesNotContain('\n');
            assertThat(read(out.toArray(), table.schema())).isEqualTo(rows.get(row));
        }
    }

    private static Long held(ColumnType type, Random random) {
        int bits = type.kind().integerBits;
        return switch (type.kind()) {
            case BOOL -> (long) random.nextInt(2);
            case FLOAT32 -> (long) Float.floatToIntBits((float) (random.nextGaussian() * Math.pow(10, random.nextInt(-44, 37))));
            case FLOAT64 -> Double.doubleToLongBits(random.nextGaussian() * Math.pow(10, random.nextInt(-323, 307)));
            case DECIMAL -> Draws.signed(random, 64) % Math.powExact(10L, type.precision());
            case DATE -> Draws.signed(random, 20);
            case TIMESTAMP -> Draws.signed(random, type.storedScale() == 3 ? 46 : 56);
            default -> Draws.signed(random, bits) & (type.kind().signed ? -1 : -1L >>> -bits);
        };
    }

    private static Map<String, Object> read(byte[] document, TableSchema schema) {
        Map<String, Object> values = new HashMap<>();
        try (JsonParser parser = JsonMapper.shared().createParser(document)) {
            assertThat(parser.nextToken()).isEqualTo(JsonToken.START_OBJECT);
            for (String name; (name = parser.nextName()) != null; ) {
                ColumnType type = schema.type(schema.indexOf(name));
                boolean quoted = type.isText() || type.kind() == Kind.DATE || type.kind() == Kind.TIMESTAMP;
                assertThat(parser.nextToken() == JsonToken.VALUE_STRING).isEqualTo(quoted);
                values.put(name, type.isText() ? parser.getString() : held(type, parser));
            }
            assertThat(parser.nextToken()).isNull();
        }
        return values;
    }

    private static Long held(ColumnType type, JsonParser value) {
        return switch (type.kind()) {
            case BOOL -> value.getBooleanValue() ? 1L : 0L;
            case FLOAT32 -> (long) Float.floatToIntBits(value.getFloatValue());
            case FLOAT64 -> Double.doubleToLongBits(value.getDoubleValue());
            case DECIMAL -> value.getDecimalValue().movePointRight(type.scale()).longValueExact();
            case UINT64 -> Long.parseUnsignedLong(value.getString());
            case DATE -> LocalDate.parse(value.getString()).toEpochDay();
            case TIMESTAMP -> {
                Instant time = Instant.parse(value.getString() + (type.wallClock() ? "Z" : ""));
                long perSecond = Math.powExact(10L, type.storedScale());
                yield time.getEpochSecond() * perSecond + time.getNano() / (1_000_000_000 / perSecond);
            }
            default -> value.getLongValue();
        };
    }

    @Test
    void anIdIsItsInputAndPlaceInBase64() {
        DocumentIds ids = new DocumentIds();
        for (int place = 0; place < 5000; place++) {
            for (int input : List.of(1, 0x12345678, Integer.MAX_VALUE)) {
                ByteSink out = new ByteSink(1);
                ids.writeNext(input, out);
                byte[] bytes = ByteBuffer.allocate(9).putInt(input).put((byte) 0).putInt(place).array();
                assertThat(out.toArray()).isEqualTo(Base64.getUrlEncoder().encode(bytes));
            }
        }
    }
}
