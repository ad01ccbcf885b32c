package dev.wayload;

/// What was asked for cannot be done as it stands. Nothing has been loaded or removed.
public class UsageException extends WayloadException {
    public UsageException(String message) {
        super(message);
    }
}
