package dev.wayload.internal.orc;

import dev.wayload.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.orc.TypeDescription;

/// Pairs ORC's types with Arrow's.
final class OrcTypes {
    private OrcTypes() {}

    static TypeDescription struct(List<Field> fields) {
        TypeDescription struct = TypeDescription.createStruct();
        for (Field field : fields) struct.addField(field.getName(), toOrc(field));
        return struct;
    }

    private static TypeDescription toOrc(Field field) {
        List<Field> children = field.getChildren();
        return switch (field.getType()) {
            case ArrowType.Bool _ -> TypeDescription.createBoolean();
            case ArrowType.Int integer
            when integer.getIsSigned() ->
                switch (integer.getBitWidth()) {
                    case Byte.SIZE -> TypeDescription.createByte();
                    case Short.SIZE -> TypeDescription.createShort();
                    case Integer.SIZE -> TypeDescription.createInt();
                    default -> TypeDescription.createLong();
                };
            case ArrowType.FloatingPoint real ->
                real.getPrecision() == FloatingPointPrecision.SINGLE
                        ? TypeDescription.createFloat()
                        : TypeDescription.createDouble();
            // Each of the two is checked against the other as it is set.
            case ArrowType.Decimal decimal ->
                TypeDescription.createDecimal().withScale(decimal.getScale()).withPrecision(decimal.getPrecision());
            case ArrowType.Utf8 _, ArrowType.Null _ -> TypeDescription.createString();
            case ArrowType.Binary _ -> TypeDescription.createBinary();
            case ArrowType.Date _ -> TypeDescription.createDate();
            case ArrowType.Timestamp time ->
                time.getTimezone() == null
                        ? TypeDescription.createTimestamp()
                        : TypeDescription.createTimestampInstant();
            case ArrowType.Struct _ -> struct(children);
            case ArrowType.List _ -> TypeDescription.createList(toOrc(children.getFirst()));
            case ArrowType.Map _ -> {
                List<Field> entry = children.getFirst().getChildren();
                yield TypeDescription.createMap(toOrc(entry.getFirst()), toOrc(entry.getLast()));
            }
            default -> throw new UsageException("ORC has no type for " + field + ". Cast it to VARCHAR.");
        };
    }

    /// @param timesAsText the ids of the timestamp columns that become text
    static Field toArrow(String name, TypeDescription type, Set<Integer> timesAsText) {
        List<Field> children = new ArrayList<>();
        List<TypeDescription> parts = Objects.requireNonNullElse(type.getChildren(), List.of());
        for (int i = 0; i < parts.size(); i++) {
            boolean named = type.getCategory() == TypeDescription.Category.STRUCT;
            children.add(toArrow(named ? type.getFieldNames().get(i) : "field" + i, parts.get(i), timesAsText));
        }
        if (type.getCategory() == TypeDescription.Category.MAP) {
            Field key = new Field(
                    "key",
                    FieldType.notNullable(children.getFirst().getType()),
                    children.getFirst().getChildren());
            children = List.of(new Field(
                    "entries", FieldType.notNullable(ArrowType.Struct.INSTANCE), List.of(key, children.getLast())));
        }
        return new Field(
                name,
                FieldType.nullable(timesAsText.contains(type.getId()) ? ArrowType.Utf8.INSTANCE : toArrow(type)),
                children);
    }

    private static ArrowType toArrow(TypeDescription type) {
        return switch (type.getCategory()) {
            case BOOLEAN -> ArrowType.Bool.INSTANCE;
            case BYTE -> new ArrowType.Int(Byte.SIZE, true);
            case SHORT -> new ArrowType.Int(Short.SIZE, true);
            case INT -> new ArrowType.Int(Integer.SIZE, true);
            case LONG -> new ArrowType.Int(Long.SIZE, true);
            case FLOAT -> new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE);
            case DOUBLE -> new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE);
            case DECIMAL -> new ArrowType.Decimal(type.getPrecision(), type.getScale(), 128);
            case STRING, VARCHAR, CHAR -> ArrowType.Utf8.INSTANCE;
            case DATE -> new ArrowType.Date(DateUnit.DAY);
            case TIMESTAMP -> new ArrowType.Timestamp(TimeUnit.MICROSECOND, null);
            case TIMESTAMP_INSTANT -> new ArrowType.Timestamp(TimeUnit.MICROSECOND, "UTC");
            case LIST -> ArrowType.List.INSTANCE;
            case MAP -> new ArrowType.Map(false);
            case STRUCT, UNION -> ArrowType.Struct.INSTANCE;
            default -> ArrowType.Binary.INSTANCE; // also shapes, which are WKB
        };
    }
}
