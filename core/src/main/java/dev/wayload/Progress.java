package dev.wayload;

import java.time.Duration;

/// How far a run has come. Bytes are those of the inputs that need reading, as they are stored.

public record Progress(
        long bytesRead, long totalBytes, long records, int inputsDone, int totalInputs, Duration elapsed) {}
