package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.DecimalType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.MilliSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;

/// How each column type is declared and stored in Parquet.
final class ParquetTypes {
    private static final int MAX_INT32_DECIMAL_DIGITS = 9;

    private ParquetTypes() {}

    static Type physical(ColumnType type) {
        return switch (type.kind()) {
            case BOOL -> Type.BOOLEAN;
            case INT8, INT16, INT32, UINT8, UINT16, UINT32, DATE -> Type.INT32;
            case INT64, UINT64, TIMESTAMP -> Type.INT64;
            case FLOAT32 -> Type.FLOAT;
            case FLOAT64 -> Type.DOUBLE;
            case DECIMAL -> type.precision() <= MAX_INT32_DECIMAL_DIGITS ? Type.INT32 : Type.INT64;
            case STRING, JSON, GEOMETRY -> Type.BYTE_ARRAY;
        };
    }

    /// The bytes of one value that is not text, in statistics and, but for booleans, in pages.
    static int width(ColumnType type) {
        Type physical = physical(type);
        return physical == Type.BOOLEAN ? 1 : physical == Type.INT32 || physical == Type.FLOAT ? 4 : 8;
    }

    /// Older readers know only converted types, so both those and logical types are set.
    static SchemaElement declare(TableSchema.Field field) {
        ColumnType type = field.type();
        Kind kind = type.kind();
        SchemaElement element = new SchemaElement(field.name())
                .setType(physical(type))
                .setRepetition_type(FieldRepetitionType.OPTIONAL);
        return switch (kind) {
            case BOOL, FLOAT32, FLOAT64, INT32, INT64, GEOMETRY -> element;
            case INT8, INT16, UINT8, UINT16, UINT32, UINT64 ->
                element.setLogicalType(LogicalType.INTEGER(new IntType((byte) kind.integerBits, kind.signed)))
                        .setConverted_type(ConvertedType.valueOf((kind.signed ? "INT_" : "UINT_") + kind.integerBits));
            case DECIMAL ->
                element.setLogicalType(LogicalType.DECIMAL(new DecimalType(type.scale(), type.precision())))
                        .setConverted_type(ConvertedType.DECIMAL)
                        .setScale(type.scale())
                        .setPrecision(type.precision());
            // JSON is declared as text, which is how every reader then returns it.
            case STRING, JSON ->
                element.setLogicalType(LogicalType.STRING(new StringType())).setConverted_type(ConvertedType.UTF8);
            case DATE ->
                element.setLogicalType(LogicalType.DATE(new DateType())).setConverted_type(ConvertedType.DATE);
            case TIMESTAMP -> declareTimestamp(element, type);
        };
    }

    private static SchemaElement declareTimestamp(SchemaElement element, ColumnType type) {
        boolean millis = type.storedScale() == 3;
        TimeUnit unit = millis ? TimeUnit.MILLIS(new MilliSeconds()) : TimeUnit.MICROS(new MicroSeconds());
        element.setLogicalType(LogicalType.TIMESTAMP(new TimestampType(!type.wallClock(), unit)));
        if (type.wallClock()) return element; // the converted types mean instants
        return element.setConverted_type(millis ? ConvertedType.TIMESTAMP_MILLIS : ConvertedType.TIMESTAMP_MICROS);
    }
}
