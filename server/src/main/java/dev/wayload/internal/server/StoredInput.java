package dev.wayload.internal.server;

import dev.wayload.Counts;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// A committed input, as the journal stores it.
///
/// @param loadedAt in epoch seconds
/// @param upload the number under which its members are kept
/// @param counts by table
/// @param placement the server's own notes on where its rows are
public record StoredInput(
        int id,
        String name,
        String fingerprint,
        int recipeVersion,
        long loadedAt,
        long upload,
        Map<String, Counts> counts,
        JsonNode placement) {}
