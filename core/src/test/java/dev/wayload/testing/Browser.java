package dev.wayload.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Reads pages of charts in headless Chromium, with no network, and in an unusual zone and locale. Starting takes a
/// second or two, so the tests of a class should share one. Without Chromium a test is skipped, and in CI fails.
public final class Browser implements AutoCloseable {
    public static final int LAPTOP = 1366;
    public static final int PHONE = 390;
    private static final int HEIGHT = 800;

    /// The system's setting.
    public enum Theme {
        LIGHT,
        DARK
    }

    /// One value that the chart library was given to draw. What a kind lacks is empty, or null.
    ///
    /// @param series the name of a series, or of a trace
    /// @param x a category, a number, or a time in UTC as `2015-01-31` at midnight and else `2015-01-31 08:30:00`;
    ///     on a map the longitude. A heatmap's times are as its axis prints them.
    /// @param y the same for a heatmap; on a map the latitude
    /// @param value in a chart of shares the percentage; on a map the weight
    public record Mark(
            String series, String x, String y, @Nullable Double value) {}

    private final Path temp;
    private final ChromeDriver driver;
    private final List<String> errors = new ArrayList<>();
    private final List<String> requests = new ArrayList<>();
    private String address = "";

    private Browser(Path temp) throws IOException {
        this.temp = temp;
        driver = new ChromeDriver(temp);
    }

    public static Browser start(Path temp) throws IOException {
        return new Browser(temp);
    }

    public Browser open(Path file) {
        return open(file, LAPTOP, Theme.LIGHT);
    }

    /// Also scrolls past every figure, so that all are drawn.
    public Browser open(Path file, int width, Theme theme) {
        openAtTop(file, width, theme);
        run("""
                for (const each of document.querySelectorAll('[data-figure]')) {
                  each.scrollIntoView();
                  do await frame(); while (each.querySelector('.chart:empty'));
                }
                scrollTo(0, 0);
                """);
        return this;
    }

    /// As a reader first sees it.
    public Browser openAtTop(Path file, int width, Theme theme) {
        driver.post("url", Map.of("url", "about:blank"));
        driver.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
        driver.devTools(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(Map.of(
                                "name",
                                "prefers-color-scheme",
                                "value",
                                theme.name().toLowerCase(Locale.ROOT)))));
        driver.devTools("Emulation.setTimezoneOverride", Map.of("timezoneId", "Pacific/Marquesas"));
        driver.devTools("Emulation.setLocaleOverride", Map.of("locale", "de-DE"));
        readLogs();
        errors.clear();
        requests.clear();
        address = file.toAbsolutePath().toUri().toString();
        driver.post("url", Map.of("url", address));
        run("await frame(); await frame();");
        return this;
    }

    /// Errors and warnings in the console since the page was opened, with all that its policy has refused.
    public List<String> errors() {
        readLogs();
        return List.copyOf(errors);
    }

    /// Every address that the page has asked for, but for its own.
    public List<String> requests() {
        readLogs();
        return List.copyOf(requests);
    }

    private void readLogs() {
        for (JsonNode entry : driver.log("browser")) {
            if (List.of("SEVERE", "WARNING").contains(entry.get("level").asString()))
                errors.add(entry.get("message").asString());
        }
        for (JsonNode entry : driver.log("performance")) {
            JsonNode event = JsonMapper.shared()
                    .readTree(entry.get("message").asString())
                    .get("message");
            if (!event.get("method").asString().equals("Network.requestWillBeSent")) continue;
            String url = event.at("/params/request/url").asString();
            if (event.at("/params/documentURL").asString().equals(address) && !url.equals(address)) requests.add(url);
        }
    }

    /// The ids, in the page's order.
    public List<String> figures() {
        return run("return [...document.querySelectorAll('[data-figure]')].map(each => each.dataset.figure)")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    /// All the text of a figure that is not on its canvas: caption, legend, remarks, and tables that are open.
    public String text(String figure) {
        return run("return figure(args[0]).innerText", figure).asString();
    }

    /// The texts on a figure's canvas, such as the labels and names of axes.
    public List<String> labels(String figure) {
        return run(
                        "return chart(args[0]).getZr().storage.getDisplayList(true).map(each => each.style.text).filter(Boolean)",
                        figure)
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    /// Series by series, and with those outside the window in view. NULLs are left out.
    public List<Mark> plotted(String figure) {
        return List.of(JsonMapper.shared()
                .treeToValue(run("return marks(args[0]).map(({mark}) => mark)", figure), Mark[].class));
    }

    /// Moves the mouse to one of [#plotted], and returns the text of the tooltip.
    public String hover(String figure, int mark) {
        JsonNode place = run("""
                const [id, index] = args;
                const surface = chart(id).getDom();
                surface.scrollIntoView({block: 'center'});
                await frame();
                const [x, y] = chart(id).convertToPixel('grid', marks(id)[index].place);
                const box = surface.getBoundingClientRect();
                return [box.x + x, box.y + y];
                """, figure, mark);
        driver.devTools(
                "Input.dispatchMouseEvent",
                Map.of(
                        "type",
                        "mouseMoved",
                        "x",
                        place.get(0).asDouble(),
                        "y",
                        place.get(1).asDouble()));
        // The library moves a tooltip at most every 50 ms.
        return run(
                        "await new Promise(done => setTimeout(done, 150)); await frame(); return figure(args[0]).querySelector('.tip')?.innerText ?? ''",
                        figure)
                .asString();
    }

    /// Presses the figure's button of that label, with the keyboard.
    public Browser press(String figure, String label) {
        run(
                "[...figure(args[0]).querySelectorAll('button')].find(each => each.textContent === args[1]).focus()",
                figure,
                label);
        var enter = Stream.of("keyDown", "keyUp")
                .map(type -> Map.of("type", type, "value", "\uE007"))
                .toList();
        driver.post("actions", Map.of("actions", List.of(Map.of("type", "key", "id", "keyboard", "actions", enter))));
        run("await frame()");
        return this;
    }

    /// Downloads the figure's rows.
    public String csv(String figure) throws IOException {
        Path folder = Files.createTempDirectory(temp, "downloads");
        driver.devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        press(figure, "CSV");
        for (int tries = 0; tries < 3000; tries++) {
            try (Stream<Path> listed = Files.list(folder)) {
                List<Path> files = listed.toList();
                if (files.size() == 1
                        && files.getFirst().toString().endsWith(".csv")
                        && Files.size(files.getFirst()) > 0) return Files.readString(files.getFirst());
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
        throw new AssertionError("Nothing was downloaded for " + figure);
    }

    public boolean scrollsSideways() {
        return run("return document.documentElement.scrollWidth > innerWidth").asBoolean();
    }

    /// Writes a PNG of the whole page.
    public Path screenshot(Path file) throws IOException {
        JsonNode clip =
                run("return {x: 0, y: 0, width: innerWidth, height: document.documentElement.scrollHeight, scale: 1}");
        JsonNode shot = driver.devTools("Page.captureScreenshot", Map.of("captureBeyondViewport", true, "clip", clip));
        return Files.write(file, Base64.getDecoder().decode(shot.get("data").asString()));
    }

    /// Runs the body of an async function in the page. It has `args`, and the functions of [PageProbes].
    public JsonNode run(String script, Object... arguments) {
        String body = PageProbes.FUNCTIONS + "return (async (...args) => {" + script + "})(...arguments);";
        return driver.post("execute/sync", Map.of("script", body, "args", List.of(arguments)));
    }

    @Override
    public void close() {
        driver.close();
    }
}
