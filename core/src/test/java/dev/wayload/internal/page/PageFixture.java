package dev.wayload.internal.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Browser;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/// One browser for a class. No test may leave an error in its console, or a request.
abstract class PageFixture {
    static Browser browser;

    @TempDir
    Path temp;

    @BeforeAll
    static void startBrowser(@TempDir Path folder) throws IOException {
        browser = null;
        browser = Browser.start(folder);
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) browser.close();
    }

    @AfterEach
    void thePageWasQuiet() {
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.requests()).isEmpty();
    }

    Path write(Page page) throws IOException {
        Path file = temp.resolve("page.html");
        PageWriter.write(page, file);
        return file;
    }

    void open(Figure... figures) throws IOException {
        browser.open(write(Figures.page(figures)));
    }
}
