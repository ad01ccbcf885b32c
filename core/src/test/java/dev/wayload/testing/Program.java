package dev.wayload.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/// A child process. Its output goes to files, so it never waits for the test; closing it kills it.
public final class Program implements AutoCloseable {
    /// Only ends a hang, so it leaves room for a first build on a slow machine.
    private static final Duration PATIENCE = Duration.ofMinutes(15);

    private final Process process;
    private final Path out;
    private final Path err;

    /// How a command ended.
    public record Result(int status, String out, String err) {
        public Result expect(int expectedStatus) {
            assertThat(status).as("the exit status, after: %s", err).isEqualTo(expectedStatus);
            return this;
        }
    }

    private Program(Path folder, List<String> command, String input) throws IOException {
        Path streams = Files.createTempDirectory(folder, "streams");
        out = streams.resolve("out");
        err = streams.resolve("err");
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Dump.write(streams.resolve("in"), input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
    }

    /// The words of a command line. A list among the parts stands for its items.
    public static List<String> words(Object... parts) {
        return Arrays.stream(parts)
                .flatMap(part -> (part instanceof List<?> list ? list : List.of(part)).stream())
                .map(Object::toString)
                .toList();
    }

    /// Starts a command that works in `folder`.
    public static Program start(Path folder, Object... command) {
        return startWithInput(folder, "", command);
    }

    public static Program startWithInput(Path folder, String input, Object... command) {
        try {
            return new Program(folder, words(command), input);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Result run(Path folder, Object... command) {
        return start(folder, command).await();
    }

    public long pid() {
        return process.pid();
    }

    public boolean endsWithin(Duration time) {
        try {
            return process.waitFor(time);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /// Returns once standard error holds `text`.
    public void awaitError(String text) {
        Duration pause = Duration.ofMillis(5);
        long tries = PATIENCE.dividedBy(pause);
        while (!read(err).contains(text) && tries > 0 && !endsWithin(pause)) tries--;
        assertThat(read(err)).contains(text);
    }

    public Result await() {
        boolean ended = endsWithin(PATIENCE);
        close();
        assertThat(ended).as("whether it ended, after: %s", read(err)).isTrue();
        return new Result(process.exitValue(), read(out), read(err));
    }

    /// All that it has printed so far.
    public String output() {
        return read(out) + read(err);
    }

    /// Sends SIGKILL, and returns when the process is gone.
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
