package dev.wayload.internal.format;

/// A value cannot be held by its column. The message continues "Cannot read 'x' as int32: ".
public final class BadValueException extends Exception {
    BadValueException(String reason) {
        super(reason, null, false, false); // an expected outcome: no stack trace is worth its cost
    }
}
