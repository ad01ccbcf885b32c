package dev.wayload.bench;

import java.util.List;

/// How one side fared with a set of points.
///
/// @param setUpSeconds to read the zones and build their index
/// @param seconds for all points, in each run
/// @param misses the points without a zone
record Tagging(String side, double setUpSeconds, List<Double> seconds, long misses) {
    double medianSeconds() {
        return Race.median(seconds.stream().mapToDouble(Double::doubleValue));
    }
}
