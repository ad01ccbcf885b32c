package dev.wayload.internal.server;

import java.util.List;

/// The rows that one partition of a summary has in the server, as the journal stores it.
///
/// @param number their value in the input column. No input has it, so they are sent and removed as an input's are.
/// @param inputs those that they sum up, in order
/// @param total the merged shares of those inputs, so that adding one does not read them all again; empty if few
record Edition(int number, String summary, String partition, List<Integer> inputs, long rows, List<Blobs.Blob> total) {}
