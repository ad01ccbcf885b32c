package dev.wayload.internal.input;

import java.io.IOException;

/// An input cannot be read to its end. The run goes on with the others, which it does not do if the target fails.

public final class DamagedInputException extends IOException {
    public DamagedInputException(String message) {
        super(message);
    }

    DamagedInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
