package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.server.KeyScan;
import dev.wayload.internal.server.Retries;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// One reply to a [KeySearch], read as rows. A tree would hold its numbers as doubles.
final class HitPage {
    private final KeyScan scan;
    private final String index;
    private final List<String> names;
    private final CellGrid grid;
    private final List<CellParser> cells = new ArrayList<>();
    private boolean complete;
    private int hits;
    private long lastSortValue;

    HitPage(KeyScan scan, String index, byte[] reply) throws IOException {
        this.scan = scan;
        this.index = index;
        names = scan.columns().names();
        grid = new CellGrid(names.size());
        for (int column = 0; column < names.size(); column++)
            cells.add(new CellParser(
                    ColumnRecipe.plain(names.get(column), scan.columns().type(column)), grid.column(column)));
        try (JsonParser json = Json.MAPPER.createParser(reply)) {
            json.nextToken();
            readObject(json);
        } catch (JacksonException _) {
            throw Reply.notElasticsearch();
        }
        if (!complete) throw new Retries.Passing("it searches only a part of " + index, null);
    }

    /// Reads the reply itself, its `hits`, or one of those.
    private void readObject(JsonParser json) throws IOException {
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            JsonToken value = json.nextToken();
            switch (name) {
                case "timed_out" -> complete = value == JsonToken.VALUE_FALSE;
                case "hits" -> {
                    if (value == JsonToken.START_OBJECT) readObject(json);
                    else for (; json.nextToken() == JsonToken.START_OBJECT; hits++) readObject(json);
                }
                case "_source" -> readSource(json);
                case "sort" -> {
                    while (json.nextToken() != JsonToken.END_ARRAY) lastSortValue = json.getLongValue();
                }
                default -> json.skipChildren();
            }
        }
    }

    private void readSource(JsonParser json) throws IOException {
        int row = grid.addRow();
        CellParser refusing = null;
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            JsonToken value = json.nextToken();
            int column = names.indexOf(name);
            json.skipChildren();
            if (column >= 0 && value != JsonToken.VALUE_NULL && !put(json, cells.get(column), row))
                refusing = cells.get(column);
        }
        CellColumn inputs = cells.getLast().cells();
        if (inputs.mark(row) <= 0 || !scan.wants(inputs.value(row))) grid.truncate(row);
        else if (refusing != null)
            throw new WayloadException("A document of " + index + " is not as Wayload wrote it. " + refusing.problem());
    }

    private static boolean put(JsonParser json, CellParser cell, int row) {
        boolean small =
                json.hasToken(JsonToken.VALUE_NUMBER_INT) && json.getNumberType() != JsonParser.NumberType.BIG_INTEGER;
        if (small && cell.putInteger(row, json.getLongValue(), 1)) return true;
        byte[] text = json.getString().getBytes(UTF_8);
        return cell.put(row, text, 0, text.length, 1);
    }

    /// Those of the inputs that count. They are handed over once.
    Batch rows() {
        return grid.takeBatch();
    }

    int hits() {
        return hits;
    }

    long lastSortValue() {
        return lastSortValue;
    }
}
