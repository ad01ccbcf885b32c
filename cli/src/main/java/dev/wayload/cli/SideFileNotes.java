package dev.wayload.cli;

import dev.wayload.LoadSummary;
import java.io.PrintWriter;
import tools.jackson.core.JsonGenerator;

/// What a run's summary says about zones, and about files and settings that have changed since the load.
final class SideFileNotes {
    private SideFileNotes() {}

    static void print(LoadSummary summary, PrintWriter err) {}

    static void write(LoadSummary summary, JsonGenerator json) {}
}
