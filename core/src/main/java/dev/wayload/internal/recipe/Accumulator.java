package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One thing that a summary keeps for each group. Two of them merge into one, in any order.
public sealed interface Accumulator {
    ColumnType INT64 = ColumnType.of(Kind.INT64);

    /// Its columns in the shares. Lakes store them, so the names cannot change.
    List<Field> fields();

    /// The columns of the source that it reads.
    List<Field> inputs();

    /// Counts the rows that have a value in `column`, or all of them.
    record Count(@Nullable Field column) implements Accumulator {
        @Override
        public List<Field> fields() {
            return List.of(new Field("count(" + (column == null ? "*" : column.name()) + ")", INT64));
        }

        @Override
        public List<Field> inputs() {
            return column == null ? List.of() : List.of(column);
        }
    }

    record Sum(Field column) implements Accumulator {
        @Override
        public List<Field> fields() {
            ColumnType type = switch (column.type().kind()) {
                case FLOAT32, FLOAT64 -> ColumnType.of(Kind.FLOAT64);
                case DECIMAL ->
                    new ColumnType(
                            Kind.DECIMAL,
                            ColumnType.MAX_DECIMAL_DIGITS,
                            column.type().scale(),
                            false);
                default -> INT64;
            };
            return List.of(new Field("sum(" + column.name() + ")", type));
        }

        @Override
        public List<Field> inputs() {
            return List.of(column);
        }
    }

    /// The least or greatest of a column's values on one side of zero, or of all.
    record Extreme(Field column, boolean greatest, Side side) implements Accumulator {
        @Override
        public List<Field> fields() {
            return List.of(
                    new Field((greatest ? "max(" : "min(") + column.name() + side.condition + ")", column.type()));
        }

        @Override
        public List<Field> inputs() {
            return List.of(column);
        }
    }

    enum Side {
        BOTH(""),
        NEGATIVE(" < 0"),
        NOT_NEGATIVE(" >= 0");

        /// In SQL, after the column.
        public final String condition;

        Side(String condition) {
            this.condition = condition;
        }
    }

    /// The text with the latest time, and of several the greatest. One that is `unknown` gives way to any other.
    record Latest(Field column, Field time, List<String> unknown) implements Accumulator {
        @Override
        public List<Field> fields() {
            return List.of(
                    new Field("rank(" + column.name() + ")", INT64),
                    new Field("latest(" + column.name() + ")", column.type()));
        }

        @Override
        public List<Field> inputs() {
            return List.of(column, time);
        }
    }
}
