package dev.wayload.internal.orc;

import dev.wayload.WayloadException;
import java.util.List;
import java.util.function.IntConsumer;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BaseVariableWidthVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FloatingPointVector;
import org.apache.arrow.vector.TimeStampVector;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DateColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;

/// Copies an Arrow vector into one of ORC's, row for row.
final class ArrowToOrc {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private ArrowToOrc() {}

    static void copy(FieldVector from, ColumnVector to, int rows) {
        to.ensureSize(rows, false);
        if (rows == 0) return;
        IntConsumer value = copier(from, to, rows);
        for (int row = 0; row < rows; row++) {
            to.isNull[row] = from.isNull(row);
            if (to.isNull[row]) to.noNulls = false;
            else value.accept(row);
        }
    }

    private static IntConsumer copier(FieldVector from, ColumnVector to, int rows) {
        return switch (to) {
            case DateColumnVector dates -> dates((DateDayVector) from, dates);
            // Such a decimal lies in the lower half of its 16 bytes.
            case Decimal64ColumnVector decimals ->
                row -> decimals.vector[row] = from.getDataBuffer().getLong((long) row * DecimalVector.TYPE_WIDTH);
            case LongColumnVector flags when from instanceof BitVector bits -> row -> flags.vector[row] = bits.get(row);
            case LongColumnVector integers -> row -> integers.vector[row] = ((BaseIntVector) from).getValueAsLong(row);
            case DoubleColumnVector reals ->
                row -> reals.vector[row] = ((FloatingPointVector) from).getValueAsDouble(row);
            case DecimalColumnVector decimals ->
                row -> decimals.vector[row].set(HiveDecimal.create(((DecimalVector) from).getObject(row)));
            case BytesColumnVector texts
            when from instanceof BaseVariableWidthVector source -> texts(source, texts, rows);
            case TimestampColumnVector times -> times((TimeStampVector) from, times);
            case ListColumnVector lists ->
                ranges((ListVector) from, lists, rows, from.getChildrenFromFields(), lists.child);
            case MapColumnVector maps ->
                ranges(
                        (ListVector) from,
                        maps,
                        rows,
                        ((ListVector) from).getDataVector().getChildrenFromFields(),
                        maps.keys,
                        maps.values);
            case StructColumnVector struct -> {
                copyEach(from.getChildrenFromFields(), struct.fields, rows);
                yield _ -> {};
            }
            default -> _ -> {}; // a column of nothing but NULL
        };
    }

    private static void copyEach(List<FieldVector> from, ColumnVector[] to, int rows) {
        for (int i = 0; i < to.length; i++) copy(from.get(i), to[i], rows);
    }

    private static IntConsumer ranges(
            ListVector from, MultiValuedColumnVector to, int rows, List<FieldVector> parts, ColumnVector... targets) {
        to.childCount = from.getElementEndIndex(rows - 1);
        copyEach(parts, targets, to.childCount);
        return row -> {
            to.offsets[row] = from.getElementStartIndex(row);
            to.lengths[row] = from.getElementEndIndex(row) - to.offsets[row];
        };
    }

    private static IntConsumer texts(BaseVariableWidthVector from, BytesColumnVector to, int rows) {
        byte[] bytes = new byte[from.getEndOffset(rows - 1)];
        from.getDataBuffer().getBytes(0, bytes);
        return row -> to.setRef(row, bytes, from.getStartOffset(row), from.getValueLength(row));
    }

    private static IntConsumer dates(DateDayVector from, DateColumnVector to) {
        to.setUsingProlepticCalendar(true);
        return row -> {
            to.vector[row] = from.get(row);
            if (Math.abs(to.vector[row]) == Integer.MAX_VALUE) throw cannotHold(from, "an infinite date");
        };
    }

    private static IntConsumer times(TimeStampVector from, TimestampColumnVector to) {
        long ticksPerSecond = ((ArrowType.Timestamp) from.getField().getType()).getUnit() == TimeUnit.NANOSECOND
                ? NANOS_PER_SECOND
                : 1_000_000;
        to.setIsUTC(true);
        to.setUsingProlepticCalendar(true);
        return row -> {
            long ticks = from.get(row);
            if (ticks == Long.MAX_VALUE || ticks == -Long.MAX_VALUE) throw cannotHold(from, "an infinite time");
            to.nanos[row] = (int) (Math.floorMod(ticks, ticksPerSecond) * (NANOS_PER_SECOND / ticksPerSecond));
            to.time[row] = Math.floorDiv(ticks, ticksPerSecond / 1000);
            // ORC cuts the seconds towards zero, so every reader would give the second after.
            if (to.time[row] < 0 && to.time[row] > -1000)
                throw cannotHold(from, "a time within the last second of 1969");
        };
    }

    private static WayloadException cannotHold(FieldVector column, String what) {
        return new WayloadException("The column " + column.getName() + " has " + what
                + ", which ORC cannot hold. Cast it to VARCHAR, or choose another format.");
    }
}
