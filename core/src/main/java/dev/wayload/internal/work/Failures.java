package dev.wayload.internal.work;

import static java.util.Objects.requireNonNull;

import dev.wayload.WayloadException;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/// Words an I/O failure for a user.

public final class Failures {
    private Failures() {}

    /// The cause in a few words, with no full stop. Java's file exceptions often say only which file.
    public static String reason(Throwable failure) {
        if (failure instanceof NoSuchFileException) return "no such file or folder";
        if (failure instanceof AccessDeniedException) return "permission denied";
        if (failure instanceof FileAlreadyExistsException) return "a file is in the way";
        String message = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        if (message == null) return failure instanceof EOFException ? "it ends too early" : failure.toString();
        return message.endsWith(".") ? message.substring(0, message.length() - 1) : message;
    }

    /// Runs `work`, and turns its I/O failure into a sentence.
    public static <T> T explained(String verb, Object place, Workers.Work<T> work) {
        try {
            return work.call();
        } catch (IOException | UncheckedIOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new WayloadException("Interrupted. What was committed stays; the same command resumes.", e);
            }
            Throwable cause = e instanceof UncheckedIOException unchecked ? requireNonNull(unchecked.getCause()) : e;
            throw new WayloadException(
                    "Cannot " + verb + " " + place + ": " + reason(cause)
                            + ". What was committed stays; mend this and run the same command again.",
                    e);
        }
    }
}
