package dev.wayload.samples;

import java.io.IOException;

/// Receives generated files one at a time.
@FunctionalInterface
public interface FileSink {
    /// Takes the file `name`, a relative path with `/` between its parts. The sink may keep `content`.
    void accept(String name, byte[] content) throws IOException;
}
