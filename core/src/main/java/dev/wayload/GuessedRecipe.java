package dev.wayload;

import java.util.List;

/// A recipe that was guessed from sample files.
///
/// @param yaml valid as it stands, with comments
/// @param doubts what the samples left open, and the user should look at; the comments say it too
public record GuessedRecipe(String yaml, List<String> doubts) {}
