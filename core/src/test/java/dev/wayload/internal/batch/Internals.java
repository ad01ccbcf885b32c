package dev.wayload.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.Preview;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.format.json.JsonDecoder;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.layout.CodedColumn;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.layout.TableSorter;
import dev.wayload.internal.load.Previewer;
import dev.wayload.internal.parquet.HybridEncoder;
import dev.wayload.internal.recipe.PathPattern;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeChange;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/// The one door through which tests reach single stages, for properties that try more cases than whole runs could.
/// Only plain Java values pass through it, so a change to the internals needs a change here alone.
public final class Internals {
    private Internals() {}

    public record Reject(long line, String reason, String raw) {}

    public record Decoded(List<List<Object>> rows, List<Reject> rejects, Set<String> unnamedFields) {}

    public record Sorted(List<List<Object>> rows, List<Integer> partitionStarts) {}

    /// A recipe with one table `t` for `*.json`, which has these further keys in YAML's flow style.
    public static String recipeOf(String tableKeys) {
        return "name: test\ntables:\n  t: {files: '*.json', " + tableKeys + "}\n";
    }

    /// What keeps rows of the two recipes apart, or null.
    public static String conflict(String before, String after) {
        return RecipeChange.conflict(parse(before), parse(after));
    }

    /// The text of each capture and then all that matched, or null.
    public static List<String> match(String pattern, String path) {
        byte[] bytes = path.getBytes(UTF_8);
        int[] found = new PathPattern(pattern).match(bytes, bytes.length);
        if (found == null) return null;
        int[] spans = Arrays.copyOf(found, found.length + 1);
        spans[found.length] = bytes.length;
        return IntStream.range(0, spans.length / 2)
                .mapToObj(i -> text(bytes, spans[2 * i], spans[2 * i + 1]))
                .toList();
    }

    public static Decoded decode(String tableKeys, String... documents) {
        return decode(
                tableKeys,
                Arrays.stream(documents).map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new));
    }

    /// Decodes files that lie in one buffer, with no more padding after the last than a decoder may count on.
    public static Decoded decode(String tableKeys, byte[]... documents) {
        Recipe recipe = parse(recipeOf(tableKeys));
        TableBuilder table = new TableBuilder(recipe.tables().getFirst());
        Rejects rejects = new Rejects();
        JsonDecoder decoder = new JsonDecoder(table, rejects);
        Member member = new MemberRouter(recipe).route("a.json".getBytes(UTF_8));
        int length = Arrays.stream(documents)
                .mapToInt(document -> document.length + 1)
                .sum();
        byte[] buffer = new byte[length - 1 + Document.PADDING];
        int start = 0;
        for (byte[] document : documents) {
            System.arraycopy(document, 0, buffer, start, document.length);
            table.startFile(member.path(), member.spans()[0]);
            decoder.decode(new Document(member, buffer, start, start + document.length, 0, true));
            start += document.length + 1;
        }
        return new Decoded(
                rows(table.table().schema(), table.takeBatch()),
                rows(Rejects.SCHEMA, rejects.takeBatch("input")).stream()
                        .map(row -> new Reject((Long) row.get(3), (String) row.get(4), (String) row.get(5)))
                        .toList(),
                decoder.finishRound());
    }

    /// Reads a file as a preview does, in chunks of the least size in which CSV is cut.
    public static Preview readInSmallChunks(String tableKeys, String fileName, String text) throws IOException {
        Recipe recipe = parse(recipeOf(tableKeys).replace("*.json", fileName));
        try (TemporaryFolder folder = new TemporaryFolder()) {
            Path file = Files.writeString(folder.path().resolve(fileName), text);
            return Previewer.preview(recipe, List.of(file.toString()), 100_000, new MemoryPlan(1, 9 << 20, 0, 4 << 20));
        }
    }

    /// The path and text of every file in an archive, in order. One that cannot be read has the reason as its text.
    public static List<Map.Entry<String, String>> members(Path archive) throws IOException {
        MemberRouter router = new MemberRouter(parse(recipeOf("columns: {a: bool}")));
        List<Map.Entry<String, String>> members = new ArrayList<>();
        InputWalker.Visitor visitor = new InputWalker.Visitor() {
            @Override
            public void member(Member member, InputStream content) throws IOException {
                members.add(Map.entry(member.name(), new String(content.readAllBytes(), UTF_8)));
            }

            @Override
            public void unreadable(Member member, String reason) {
                members.add(Map.entry(member.name(), reason));
            }

            @Override
            public void unmatched(byte[] path) {}
        };
        InputFinder.Found found = InputFinder.find(List.of(archive.toString()), router, archive.resolve("lake"));
        new InputWalker(router, visitor, _ -> {}).walk(found.inputs().getFirst());
        return members;
    }

    /// Sorts batches of rows, spilling whenever they exceed the budget. With `shareCells`, equal values of a column
    /// share one cell.
    public static Sorted sort(
            String tableKeys, List<List<List<Object>>> batches, boolean shareCells, long budgetBytes, Path spills)
            throws IOException {
        TableSchema schema = parse(recipeOf(tableKeys)).tables().getFirst().schema();
        Sorted sorted = new Sorted(new ArrayList<>(), new ArrayList<>());
        try (Workers workers = new Workers(2);
                TableSorter sorter = new TableSorter(schema, workers, spills, budgetBytes)) {
            for (List<List<Object>> rows : batches) {
                List<Column> columns = IntStream.range(0, schema.fields().size())
                        .mapToObj(column -> column(rows, column, shareCells))
                        .toList();
                sorter.add(new Batch(rows.size(), columns));
                if (sorter.heldBytes() > budgetBytes) sorter.spill();
            }
            sorter.drain(
                    batch -> batch.withConstant(1),
                    Integer.MAX_VALUE,
                    rows -> collect(rows, schema.fields().size(), sorted));
        }
        return sorted;
    }

    /// Packs values, and reads them back.
    public static List<Long> packAndRead(List<Long> values) {
        long[] cells = new long[values.size()];
        byte[] marks = new byte[cells.length];
        Arrays.fill(cells, 0x5555_5555_5555_5555L);
        for (int i = 0; i < values.size(); i++) {
            marks[i] = (byte) (values.get(i) == null ? -(i % 2) : 1);
            if (values.get(i) != null) cells[i] = values.get(i);
        }
        PackedLongs packed = PackedLongs.pack(cells, marks, values.size());
        return IntStream.range(0, packed.count())
                .mapToObj(i -> packed.isNull(i) ? null : Long.valueOf(packed.get(i)))
                .toList();
    }

    public static byte[] encodeHybrid(int[] values, int bitWidth) {
        ByteSink out = new ByteSink(1);
        HybridEncoder.encode(values, values.length, bitWidth, out);
        return out.toArray();
    }

    private static Recipe parse(String yaml) {
        return new RecipeParser("test", yaml).resolve(Map.of(), Map.of());
    }

    private static Column column(List<List<Object>> rows, int column, boolean shareCells) {
        CellGrid grid = new CellGrid(1);
        Map<Object, Integer> known = new HashMap<>();
        int[] cellOfRow = new int[rows.size()];
        for (int row = 0; row < cellOfRow.length; row++) {
            Object value = rows.get(row).get(column);
            cellOfRow[row] =
                    shareCells ? known.computeIfAbsent(value, _ -> addCell(grid, value)) : addCell(grid, value);
        }
        return grid.toColumn(0, shareCells ? cellOfRow : null);
    }

    /// Timestamps must be of microseconds, and decimals of their column's scale.
    private static int addCell(CellGrid grid, Object value) {
        int cell = grid.addRow();
        switch (value) {
            case null -> {}
            case String text -> grid.setText(cell, 0, text);
            case Boolean flag -> grid.setNumber(cell, 0, flag ? 1 : 0);
            case Float number -> grid.setNumber(cell, 0, Float.floatToRawIntBits(number));
            case Double number -> grid.setNumber(cell, 0, Double.doubleToRawLongBits(number));
            case BigDecimal number ->
                grid.setNumber(cell, 0, number.unscaledValue().longValue());
            case LocalDate date -> grid.setNumber(cell, 0, date.toEpochDay());
            case Instant time -> grid.setNumber(cell, 0, ChronoUnit.MICROS.between(Instant.EPOCH, time));
            default -> grid.setNumber(cell, 0, ((Number) value).longValue());
        }
        return cell;
    }

    private static void collect(SortedRows rows, int width, Sorted sorted) throws IOException {
        Object[][] values = new Object[rows.rows()][width];
        rows.forEachColumn((column, places) -> {
            int[] codes = new int[rows.rows()];
            places.copyCodes(0, codes.length, codes);
            for (int row = 0; column < width && row < codes.length; row++) {
                values[row][column] = value(places.coded(), codes[row]);
            }
        });
        for (int start : rows.partitionStarts())
            sorted.partitionStarts().add(sorted.rows().size() + start);
        for (Object[] row : values) sorted.rows().add(Arrays.asList(row));
    }

    private static List<List<Object>> rows(TableSchema schema, Batch batch) {
        return IntStream.range(0, batch.rows())
                .mapToObj(row -> IntStream.range(0, schema.fields().size())
                        .mapToObj(column -> value(schema.type(column), batch.column(column), row))
                        .toList())
                .toList();
    }

    private static Object value(CodedColumn column, int code) {
        if (code == 0) return null;
        if (!column.type().isText()) return value(column.type(), column.number(code));
        return new String(column.texts().copyOf(code - 1), UTF_8);
    }

    private static Object value(ColumnType type, Column column, int row) {
        if (column.isNull(row)) return null;
        if (!type.isText()) return value(type, column.value(row));
        int entry = (int) column.value(row);
        return text(
                column.texts().bytes(),
                column.texts().start(entry),
                column.texts().end(entry));
    }

    private static Object value(ColumnType type, long held) {
        return switch (type.kind()) {
            case BOOL -> held != 0;
            case UINT64 -> new BigInteger(Long.toUnsignedString(held));
            case FLOAT32 -> Float.intBitsToFloat((int) held);
            case FLOAT64 -> Double.longBitsToDouble(held);
            case DECIMAL -> BigDecimal.valueOf(held, type.scale());
            case DATE -> LocalDate.ofEpochDay(held);
            case TIMESTAMP -> {
                Instant time =
                        Instant.EPOCH.plus(held, type.storedScale() == 3 ? ChronoUnit.MILLIS : ChronoUnit.MICROS);
                yield type.wallClock() ? LocalDateTime.ofInstant(time, ZoneOffset.UTC) : time;
            }
            default -> held;
        };
    }

    private static String text(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }
}
