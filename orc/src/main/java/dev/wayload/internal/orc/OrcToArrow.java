package dev.wayload.internal.orc;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BaseVariableWidthVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FloatingPointVector;
import org.apache.arrow.vector.TimeStampVector;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.complex.StructVector;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.orc.TypeDescription;

/// Copies values from one of ORC's vectors into an empty one of Arrow's, in which every row starts as NULL.
final class OrcToArrow {
    interface Copier {
        void copy(int fromRow, int toRow);
    }

    /// A timestamp has digits beyond the microsecond.
    static final class FinerTimeException extends RuntimeException {
        final int columnId;

        FinerTimeException(int columnId) {
            this.columnId = columnId;
        }
    }

    private OrcToArrow() {}

    static Copier copier(TypeDescription type, ColumnVector from, FieldVector to) {
        Copier value = ofValues(type, from, to);
        return (fromRow, toRow) -> {
            int row = from.isRepeating ? 0 : fromRow;
            if (from.noNulls || !from.isNull[row]) value.copy(row, toRow);
        };
    }

    private static Copier ofValues(TypeDescription type, ColumnVector from, FieldVector to) {
        return switch (from) {
            case Decimal64ColumnVector decimals -> (row, at) -> ((DecimalVector) to).setSafe(at, decimals.vector[row]);
            case LongColumnVector flags
            when to instanceof BitVector bits -> (row, at) -> bits.setSafe(at, (int) flags.vector[row]);
            case LongColumnVector days
            when to instanceof DateDayVector dates -> (row, at) -> dates.setSafe(at, Math.toIntExact(days.vector[row]));
            case LongColumnVector integers ->
                (row, at) -> ((BaseIntVector) to).setWithPossibleTruncate(at, integers.vector[row]);
            case DoubleColumnVector reals ->
                (row, at) -> ((FloatingPointVector) to).setSafeWithPossibleTruncate(at, reals.vector[row]);
            case DecimalColumnVector decimals ->
                (row, at) -> ((DecimalVector) to)
                        .setSafe(
                                at,
                                decimals.vector[row]
                                        .getHiveDecimal()
                                        .bigDecimalValue()
                                        .setScale(type.getScale()));
            case BytesColumnVector texts -> texts(texts, (BaseVariableWidthVector) to);
            case TimestampColumnVector times -> times(type, times, to);
            case StructColumnVector struct -> struct(copiers(type, to, struct.fields), (StructVector) to);
            case UnionColumnVector union -> union(union, copiers(type, to, union.fields), (StructVector) to);
            case ListColumnVector lists -> ranges(lists, copiers(type, to, lists.child)[0], (ListVector) to);
            case MapColumnVector maps -> {
                StructVector entries = (StructVector) ((ListVector) to).getDataVector();
                yield ranges(maps, struct(copiers(type, entries, maps.keys, maps.values), entries), (ListVector) to);
            }
            default -> throw new IllegalArgumentException("its type " + type + " is unknown");
        };
    }

    private static Copier[] copiers(TypeDescription type, FieldVector parent, ColumnVector... children) {
        Copier[] copiers = new Copier[children.length];
        List<FieldVector> targets = parent.getChildrenFromFields();
        Arrays.setAll(copiers, i -> copier(type.getChildren().get(i), children[i], targets.get(i)));
        return copiers;
    }

    private static Copier struct(Copier[] fields, StructVector to) {
        return (row, at) -> {
            to.setIndexDefined(at);
            for (Copier field : fields) field.copy(row, at);
        };
    }

    /// A union becomes a struct in which only one field has a value.
    private static Copier union(UnionColumnVector from, Copier[] fields, StructVector to) {
        return (row, at) -> {
            to.setIndexDefined(at);
            fields[from.tags[row]].copy(row, at);
        };
    }

    private static Copier ranges(MultiValuedColumnVector from, Copier element, ListVector to) {
        return (row, at) -> {
            int first = to.startNewValue(at);
            int length = (int) from.lengths[row];
            for (int i = 0; i < length; i++) element.copy((int) from.offsets[row] + i, first + i);
            to.endValue(at, length);
        };
    }

    /// Empty text may have no array.
    private static Copier texts(BytesColumnVector from, BaseVariableWidthVector to) {
        byte[] empty = {};
        return (row, at) -> {
            if (from.length[row] == 0) to.setSafe(at, empty);
            else to.setSafe(at, from.vector[row], from.start[row], from.length[row]);
        };
    }

    private static Copier times(TypeDescription type, TimestampColumnVector from, FieldVector to) {
        if (to instanceof BaseVariableWidthVector texts) {
            boolean wallClock = type.getCategory() == TypeDescription.Category.TIMESTAMP;
            return (row, at) -> {
                String text = Instant.ofEpochSecond(Math.floorDiv(from.time[row], 1000), from.nanos[row])
                        .toString();
                texts.setSafe(at, (wallClock ? text.replace("Z", "") : text).getBytes(US_ASCII));
            };
        }
        return (row, at) -> {
            if (from.nanos[row] % 1000 != 0) throw new FinerTimeException(type.getId());
            long seconds = Math.floorDiv(from.time[row], 1000);
            ((TimeStampVector) to).setSafe(at, Math.multiplyExact(seconds, 1_000_000) + from.nanos[row] / 1000);
        };
    }
}
