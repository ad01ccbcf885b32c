package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReportOfServerTest extends CommandFixture {
    @Test
    void aReportSaysThatItNeedsALakeAndKeepsThePasswordToItself() {
        Path page = temp.resolve("report.html");
        assertThat(wayload("report", "clickhouse+http://me:secret@127.0.0.1/mvg", "--out", page)
                        .expect(2)
                        .err())
                .contains("A report needs a lake", "--to FOLDER")
                .doesNotContain("secret");
        assertThat(page).doesNotExist();
    }
}
