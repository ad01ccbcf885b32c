package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Program;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// A folder `raw` to back up into `backup`.
abstract class BackupFixture {
    Path temp;
    Path raw;
    Path folder;

    @BeforeEach
    final void nameFolders(@TempDir Path root) {
        temp = root;
        raw = temp.resolve("raw");
        folder = temp.resolve("backup");
    }

    final BackupSummary backUp(Object... inputs) {
        return Backup.in(folder.toString()).add(Program.words(inputs));
    }

    static List<BackupSummary.Outcome> outcomes(BackupSummary summary) {
        return summary.files().stream().map(BackupSummary.File::outcome).toList();
    }

    static Path only(BackupSummary summary) {
        assertThat(summary.files()).hasSize(1);
        assertThat(summary.succeeded()).as(summary.files().getFirst().note()).isTrue();
        return Path.of(summary.files().getFirst().to());
    }
}
