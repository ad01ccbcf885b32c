package dev.wayload.internal.page;

import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import dev.wayload.internal.lake.PendingFile;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/// The file that a user names for a command's result.
public final class OutputFile {
    /// As many as Linux follows.
    private static final int MAX_LINKS = 40;

    private OutputFile() {}

    public static boolean namesPage(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?");
    }

    /// Any other name may be that of an input.
    public static void requirePageName(Path file) {
        if (!namesPage(file)) throw new UsageException("This writes a page. End the name " + file + " in .html.");
    }

    /// Call it before the work, so that none is lost to a mistyped name.
    ///
    /// @throws WayloadException if no file can be written there
    public static void check(Path file) {
        try {
            Path target = behindLinks(file);
            Path folder = target.resolveSibling(".");
            if ((Files.exists(target) && !Files.isRegularFile(target)) || !Files.isDirectory(folder))
                throw new UsageException("Cannot write " + file + ". Name a regular file in a folder that exists.");
            PendingFile.beside(target).close();
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    /// A full disk leaves the old file as it was, and a link stays a link.
    public static void write(Path file, String text) throws IOException {
        try (PendingFile staged = PendingFile.beside(behindLinks(file))) {
            Files.write(staged.path(), text.getBytes(StandardCharsets.UTF_8));
            staged.commit();
        }
    }

    public static WayloadException cannotWrite(Path file, IOException cause) {
        return new WayloadException(
                "Cannot write " + file + ": " + Failures.reason(cause) + ". Name another file.", cause);
    }

    /// Also for a link whose file is yet to be written.
    private static Path behindLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) throw new IOException("too many levels of symbolic links");
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }
}
