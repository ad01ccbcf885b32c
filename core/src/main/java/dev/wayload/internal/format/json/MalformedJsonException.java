package dev.wayload.internal.format.json;

import dev.wayload.internal.format.Document;

/// The bytes at some place are not JSON.

final class MalformedJsonException extends Exception {
    final int position;

    /// Where the bytes start that are neither loaded nor rejected yet, if an array has read records before them.
    int unreadFrom = -1;

    MalformedJsonException(int position, String expected) {
        super(expected, null, false, false); // an expected outcome: no stack trace is worth its cost
        this.position = position;
    }

    String reason(Document document) {
        if (position >= document.end()) return "The JSON is cut off: it ends where " + getMessage() + " should follow.";
        int found = document.bytes()[position] & 0xFF;
        String shown = found == '\n' || found == '\r'
                ? "the end of the line"
                : found >= ' ' && found < 0x7F ? "'" + (char) found + "'" : "the byte 0x" + Integer.toHexString(found);
        return "This is not JSON: expected " + getMessage() + ", found " + shown + ".";
    }
}
