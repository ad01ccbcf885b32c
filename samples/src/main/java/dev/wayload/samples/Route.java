package dev.wayload.samples;

import java.util.List;

/// A line of the network. `termini` holds the destination of each direction.
record Route(Mode mode, String label, String divaId, List<String> termini, int daytimeHeadwayMinutes) {}
