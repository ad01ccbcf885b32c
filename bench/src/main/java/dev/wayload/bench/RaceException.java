package dev.wayload.bench;

/// The race has no valid result: a side failed, or two disagree. The message says all there is to know.
final class RaceException extends RuntimeException {
    RaceException(String message) {
        super(message);
    }
}
