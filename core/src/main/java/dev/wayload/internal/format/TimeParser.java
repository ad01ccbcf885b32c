package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.PowersOfTen;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.math.RoundingMode;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Reads the dates or timestamps of one column.
final class TimeParser {
    /// The years 1 to 9999, which every reader of a lake can show.
    static final long MIN_EPOCH_SECOND = -62_135_596_800L;

    static final long MAX_EPOCH_SECOND = 253_402_300_799L;

    private static final int NANO_DIGITS = 9;

    private final ColumnRecipe column;
    private final ColumnType type;
    private final boolean isDate;
    private final @Nullable Integer epochDigits;
    private final @Nullable DateTimeFormatter formatter;
    private final @Nullable UsualTimes usualTimes;

    TimeParser(ColumnRecipe column) {
        this.column = column;
        type = column.type();
        isDate = type.kind() == ColumnType.Kind.DATE;
        String format = column.format();
        epochDigits = format == null ? null : ColumnRecipe.EPOCH_FORMATS.get(format);
        formatter = format == null || epochDigits != null ? null : ColumnRecipe.formatter(format);
        usualTimes = format == null && !isDate ? new UsualTimes(type, column.zone()) : null;
    }

    /// What a whole number is multiplied by to be held, or 0 if it is not as simple as that.
    long integerFactor() {
        if (epochDigits == null || isDate || type.wallClock() || epochDigits > type.scale()) return 0;
        return PowersOfTen.of(type.storedScale() - epochDigits);
    }

    long parse(byte[] text, int from, int to) throws BadValueException {
        long usual = usualTimes == null ? ScaledNumbers.UNKNOWN : usualTimes.parse(text, from, to);
        return usual != ScaledNumbers.UNKNOWN ? usual : parseAny(text, from, to);
    }

    private long parseAny(byte[] text, int from, int to) throws BadValueException {
        try {
            if (epochDigits == null) return hold(written(text, from, to));
            long ticks = epochTicks(text, from, to, epochDigits);
            if (isDate || type.wallClock()) return hold(inUtc(ticks));
            return ticks * PowersOfTen.of(type.storedScale() - type.scale());
        } catch (DateTimeException e) {
            String format = column.format();
            throw new BadValueException("there is no such time" + (format == null ? "" : " in the format " + format));
        }
    }

    /// The time since 1970 at the column's precision.
    private long epochTicks(byte[] text, int from, int to, int digits) throws BadValueException {
        RoundingMode rounding =
                isDate ? RoundingMode.FLOOR : column.round() ? RoundingMode.HALF_UP : RoundingMode.UNNECESSARY;
        long ticks = ScaledNumbers.parse(text, from, to, type.scale() - digits, rounding);
        if (isDate
                && column.zone() == null
                && ticks != ScaledNumbers.parse(text, from, to, -digits, RoundingMode.CEILING)) throw hasTimeOfDay();
        long second = Math.floorDiv(ticks, PowersOfTen.of(type.scale()));
        if (second < MIN_EPOCH_SECOND || second > MAX_EPOCH_SECOND) {
            throw new BadValueException("as " + column.format() + " it lies outside the years 1 to 9999");
        }
        return ticks;
    }

    private IsoTimes.Written inUtc(long ticks) {
        long perSecond = PowersOfTen.of(type.scale());
        long second = Math.floorDiv(ticks, perSecond);
        long nanos = Math.floorMod(ticks, perSecond) * PowersOfTen.of(NANO_DIGITS - type.scale());
        return new IsoTimes.Written(LocalDateTime.ofEpochSecond(second, (int) nanos, ZoneOffset.UTC), ZoneOffset.UTC);
    }

    private IsoTimes.Written written(byte[] text, int from, int to) throws BadValueException {
        if (formatter == null) {
            IsoTimes.Written written = IsoTimes.parse(text, from, to);
            if (written == null) written = withMonthName(new String(text, from, to - from, UTF_8));
            if (written != null) return written;
            throw new BadValueException("it is not ISO 8601. Give the column a format:, such as"
                    + " epoch_seconds, epoch_millis, dd/MM/yyyy or MM/dd/yyyy HH:mm");
        }
        return written(formatter.parse(new String(text, from, to - from, UTF_8)));
    }

    private static IsoTimes.@Nullable Written withMonthName(String text) {
        for (DateTimeFormatter spelling : MonthNames.SPELLINGS) {
            ParsePosition position = new ParsePosition(0);
            boolean fits = spelling.parseUnresolved(text, position) != null && position.getIndex() == text.length();
            if (fits) return written(spelling.parse(text));
        }
        return null;
    }

    /// A month's English name leaves no doubt about the order. These are built only once a file needs them.
    private static final class MonthNames {
        static final List<DateTimeFormatter> SPELLINGS = Stream.of(
                        "d MMM yyyy", "d MMMM yyyy", "d-MMM-yyyy", "MMM d[,] yyyy", "MMMM d[,] yyyy")
                .map(date -> ColumnRecipe.formatter("[EEE, ]" + date + "[ H:mm[:ss][ O][ XX]]"))
                .toList();
    }

    private static IsoTimes.Written written(TemporalAccessor fields) {
        LocalTime time = fields.query(TemporalQueries.localTime());
        ZoneId offset = fields.query(TemporalQueries.offset());
        return new IsoTimes.Written(
                LocalDate.from(fields).atTime(time == null ? LocalTime.MIDNIGHT : time),
                offset != null ? offset : fields.query(TemporalQueries.zone()));
    }

    private long hold(IsoTimes.Written written) throws BadValueException {
        ZoneId zone = column.zone();
        LocalDateTime clock = written.clock();
        boolean local = isDate || type.wallClock();
        if (local && written.zone() != null && zone != null) {
            clock = LocalDateTime.ofInstant(clock.toInstant(offset(clock, written.zone())), zone);
        }
        if (clock.getYear() < 1 || clock.getYear() > 9999) throw outsideYears();
        if (isDate) {
            if (zone != null || clock.toLocalTime().equals(LocalTime.MIDNIGHT))
                return clock.toLocalDate().toEpochDay();
            throw hasTimeOfDay();
        }
        if (local && written.zone() != null && zone == null) {
            throw new BadValueException("it is an instant. Give the column the zone: whose wall clock it should show");
        }
        ZoneOffset offset = local ? ZoneOffset.UTC : offset(clock, written.zone() != null ? written.zone() : zone);
        long unit = PowersOfTen.of(type.storedScale());
        long held = clock.toEpochSecond(offset) * unit + fraction(clock.get(ChronoField.NANO_OF_SECOND));
        if (held < MIN_EPOCH_SECOND * unit || held >= (MAX_EPOCH_SECOND + 1) * unit) throw outsideYears();
        return held;
    }

    private static BadValueException hasTimeOfDay() {
        return new BadValueException("it has a time of day. Give the column a zone: to take the day there");
    }

    private static BadValueException outsideYears() {
        return new BadValueException("it lies outside the years 1 to 9999");
    }

    private long fraction(int nanos) throws BadValueException {
        long nanosPerTick = PowersOfTen.of(NANO_DIGITS - type.scale());
        if (nanos % nanosPerTick != 0 && !column.round()) {
            throw ScaledNumbers.tooPrecise();
        }
        return (nanos + nanosPerTick / 2) / nanosPerTick * PowersOfTen.of(type.storedScale() - type.scale());
    }

    private static ZoneOffset offset(LocalDateTime clock, @Nullable ZoneId zone) throws BadValueException {
        if (zone instanceof ZoneOffset offset) return offset;
        if (zone == null) throw new BadValueException("it has no offset. Give the column a zone:, or wall_clock: true");
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(clock);
        if (offsets.size() == 1) return offsets.getFirst();
        throw new BadValueException(
                "clocks in " + zone + (offsets.isEmpty() ? " skipped this time" : " showed this time twice")
                        + ". With wall_clock: true the column keeps such times as written");
    }
}
