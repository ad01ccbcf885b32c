package dev.wayload.cli;

import dev.wayload.testing.ServerKind;
import java.nio.file.Path;

/// Every kind of target that the contract holds for.
enum TargetKind {
    LAKE,
    CLICKHOUSE,
    ELASTICSEARCH,
    OPENSEARCH;

    /// One that nothing has been loaded into.
    Inspector newTarget(Path temp) {
        return this == LAKE ? new LakeInspector(temp) : ServerInspector.ofNewTarget(ServerKind.valueOf(name()));
    }
}
