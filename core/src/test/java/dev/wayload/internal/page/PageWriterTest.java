package dev.wayload.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageWriterTest {
    @TempDir
    Path temp;

    @Test
    void writesThroughALinkWhoseFileIsMissingAndKeepsTheLibrarysLicence() throws IOException {
        Path link = Files.createSymbolicLink(temp.resolve("link.html"), Path.of("real.html"));

        PageWriter.write(Figures.page(), link);

        assertThat(link).isSymbolicLink();
        assertThat(temp.resolve("real.html")).content(UTF_8).contains("Licensed to the Apache Software Foundation");
        assertThat(temp.toFile().list()).containsExactlyInAnyOrder("link.html", "real.html");
    }

    @Test
    void aLinkToItselfIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(temp.resolve("link.html"), Path.of("link.html"));

        assertThatThrownBy(() -> PageWriter.save(Figures.page(), link)).hasMessageContaining("symbolic links");
    }
}
