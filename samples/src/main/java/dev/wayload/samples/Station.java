package dev.wayload.samples;

import java.util.List;

/// A station and the places in it where vehicles stop.
record Station(String globalId, List<Stop> stops) {
    /// Where one route leaves in one direction, first at `firstMinute` after midnight.
    record Stop(String stationId, String globalId, int number, Route route, String destination, int firstMinute) {}
}
