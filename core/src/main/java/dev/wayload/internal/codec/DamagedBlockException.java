package dev.wayload.internal.codec;

import java.io.IOException;

/// A block that cannot be decoded to the rows that went into it.
public final class DamagedBlockException extends IOException {
    private static final long serialVersionUID = 1;

    DamagedBlockException(String message) {
        super(message);
    }
}
