package dev.wayload.internal.batch;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/// What a table looks like once decoded: its columns, and which of them partition and order the rows.
public record TableSchema(
        String name,
        List<Field> fields,
        List<String> partition,
        List<String> sort,
        RowGroups rowGroups,
        PageStyles pages) {
    /// The last column of every stored table: the number of the input that a row came from.
    public static final String INPUT_COLUMN = "_input";

    public record Field(String name, ColumnType type) {}

    public TableSchema(String name, List<Field> fields, List<String> partition, List<String> sort) {
        this(name, fields, partition, sort, RowGroups.USUAL, PageStyles.USUAL);
    }

    public TableSchema with(RowGroups groups) {
        return new TableSchema(name, fields, partition, sort, groups, pages);
    }

    public TableSchema with(PageStyles styles) {
        return new TableSchema(name, fields, partition, sort, rowGroups, styles);
    }

    /// Whether Wayload can write the column in its style, but not read it back.
    public boolean hides(Field field) {
        return pages.of(field.name()).hidesFromQueries(field.type());
    }

    public boolean hidesColumns() {
        return fields.stream().anyMatch(this::hides);
    }

    /// This table as a target stores it.
    public TableSchema withInputColumn() {
        List<Field> stored = new ArrayList<>(fields);
        stored.add(new Field(INPUT_COLUMN, ColumnType.of(ColumnType.Kind.INT32)));
        return new TableSchema(name, List.copyOf(stored), partition, sort, rowGroups, pages);
    }

    public ColumnType type(int column) {
        return fields.get(column).type();
    }

    public Field field(String column) {
        return fields.get(indexOf(column));
    }

    public int indexOf(String column) {
        for (int i = 0; i < fields.size(); i++) if (fields.get(i).name().equals(column)) return i;
        throw new IllegalArgumentException(name + " has no column " + column);
    }

    public int[] indexesOf(Collection<String> columns) {
        return columns.stream().mapToInt(this::indexOf).toArray();
    }

    /// The columns that order the whole table: first those of the partition, then the rest of the sort.
    public int[] keyColumns() {
        Set<String> keys = new LinkedHashSet<>(partition);
        keys.addAll(sort);
        return indexesOf(keys);
    }

    public List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    /// The columns that order each row group.
    public List<String> groupOrder() {
        return rowGroups.filled() ? sort.subList(1, sort.size()) : sort;
    }
}
