package dev.wayload;

import java.util.List;

/// What was checked, and a sentence for each thing that is wrong.

public record Verification(int files, long rows, int inputs, List<String> problems) {}
