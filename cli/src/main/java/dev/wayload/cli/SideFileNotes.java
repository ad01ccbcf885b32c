package dev.wayload.cli;

import dev.wayload.Counts;
import dev.wayload.LoadSummary;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/// What a run's summary says about zones, and about files and settings that have changed since the load.
final class SideFileNotes {
    private static final int MOST_REPAIRS_SHOWN = 5;

    private SideFileNotes() {}

    static void print(LoadSummary summary, PrintWriter err) {
        if (Counts.sum(summary.tables().values()).read() > 0) printZones(summary, err);
        if (summary.changedSinceLoad().isEmpty()) return;
        err.println(Text.printable("Changed since some inputs were loaded: "
                + Text.shortPaths(String.join(", ", summary.changedSinceLoad()))
                + ". Their rows stay as they are; add --reload to load them again."));
    }

    private static void printZones(LoadSummary summary, PrintWriter err) {
        Map<String, List<String>> repairedOfSource = new LinkedHashMap<>();
        summary.zones().forEach((step, zones) -> {
            err.println(Text.printable("The step for " + step + " has " + Text.counted(zones.count(), "zone")
                    + ", and missed " + Text.counted(zones.misses(), "row") + "."));
            if (!zones.repaired().isEmpty()) repairedOfSource.put(zones.source(), zones.repaired());
        });
        repairedOfSource.forEach((source, repaired) -> {
            int more = repaired.size() - MOST_REPAIRS_SHOWN;
            err.println(Text.printable("Repaired " + Text.counted(repaired.size(), "invalid zone") + " of "
                    + Text.shortPaths(source) + ": "
                    + String.join(", ", repaired.subList(0, Math.min(repaired.size(), MOST_REPAIRS_SHOWN)))
                    + (more > 0 ? " and " + more + " more, which --json lists." : ".")));
        });
    }

    static void write(LoadSummary summary, JsonGenerator json) {
        json.writeObjectPropertyStart("zones");
        summary.zones().forEach((step, zones) -> {
            json.writeObjectPropertyStart(step)
                    .writeStringProperty("source", zones.source())
                    .writeNumberProperty("zones", zones.count())
                    .writeNumberProperty("misses", zones.misses());
            Json.writeStrings(json, "repaired", zones.repaired());
            json.writeEndObject();
        });
        json.writeEndObject();
        Json.writeStrings(json, "changed_since_load", summary.changedSinceLoad());
    }
}
