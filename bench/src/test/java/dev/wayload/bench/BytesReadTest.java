package dev.wayload.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BytesReadTest {
    @TempDir
    Path temp;

    @Test
    void countsWhatAllChildrenReadInTheFolderAndNothingElse() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/strace")), "strace is not installed");
        Path table = Files.createDirectory(temp.resolve("pings"));
        Files.write(table.resolve("a"), new byte[5000]);
        Files.write(temp.resolve("pings-too"), new byte[5000]);
        String script = "cd \"$0\"; for f in pings/a pings/a pings-too; do dd if=$f of=/dev/null bs=700 count=2; done";
        try (var workspace = new Workspace()) {
            assertThat(BytesRead.by(List.of("sh", "-c", script, temp.toString()), table, workspace)
                            .bytes())
                    .isEqualTo(2800);
        }
    }
}
