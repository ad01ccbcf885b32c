package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema.Field;
import java.util.List;

/// One column of a summary, and what it is made from.
///
/// @param accumulators for a longitude: its least and greatest value below zero, and then the same from zero up
public record Aggregate(Field field, Function function, List<Accumulator> accumulators) {
    public enum Function {
        COUNT,
        SUM,
        AVG,
        MIN,
        MAX,
        /// The western edge of the narrowest band of longitudes, which may cross the antimeridian.
        WEST,
        EAST,
        /// The polygon of that band between the least and the greatest latitude.
        BOX,
        LATEST
    }
}
