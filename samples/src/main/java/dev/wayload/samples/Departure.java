package dev.wayload.samples;

import dev.wayload.samples.Station.Stop;

/// One trip leaving one stop, as the API knows it at one moment.
///
/// `delayMinutes` is 0 until the vehicle is `tracked`, and the API then omits it.
record Departure(
        Stop stop, long plannedEpochSecond, String occupancy, boolean cancelled, boolean tracked, int delayMinutes) {

    Departure trackedWithDelay(int minutes) {
        return new Departure(stop, plannedEpochSecond, occupancy, cancelled, true, minutes);
    }

    long expectedEpochSecond() {
        return plannedEpochSecond + delayMinutes * 60L;
    }
}
