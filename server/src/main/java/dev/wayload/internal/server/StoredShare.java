package dev.wayload.internal.server;

import java.util.List;

/// What the inputs of one upload add to one partition of a summary, as the journal stores it. It outlasts those that
/// are removed, whose rows in it then no longer count.
///
/// @param partition as a lake names its folder; empty if the summary has none
/// @param file a Parquet file of [dev.wayload.internal.recipe.Summary#shares]
record StoredShare(String summary, String partition, List<Integer> inputs, Blobs.Blob file) {}
