package dev.wayload;

/// A command could not be carried out. The message is written for the user. Whatever was committed before stays.
public class WayloadException extends RuntimeException {
    public WayloadException(String message) {
        super(message);
    }

    public WayloadException(String message, Throwable cause) {
        super(message, cause);
    }
}
