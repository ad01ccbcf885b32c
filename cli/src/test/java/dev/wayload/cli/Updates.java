package dev.wayload.cli;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import dev.wayload.testing.UpdateHistory;
import java.nio.file.Path;
import java.util.List;

/// An [UpdateHistory] in any target.
final class Updates {
    /// Rows move between indices as they do between partitions.
    static final String RECIPE = UpdateHistory.RECIPE + "    elasticsearch: {index: \"items-{day:day}\"}\n";

    private Updates() {}

    /// In order. The digest stands for the time, which each target prints in its own way.
    static List<String> rows(Inspector target) {
        return target.lines("items", "shop", "id", "day", "amount", "_digest").stream()
                .sorted()
                .toList();
    }

    /// The [#rows] that one run of these files' texts gives in a new lake.
    static List<String> inCleanLake(Path temp, List<String> files) {
        Path folder = temp.resolve("clean-" + files.hashCode());
        for (int file = 0; file < files.size(); file++)
            Dump.write(folder.resolve("in/" + file + ".csv"), files.get(file));
        new TestLake(folder).run(RECIPE, folder.resolve("in"));
        return rows(new LakeInspector(folder));
    }
}
