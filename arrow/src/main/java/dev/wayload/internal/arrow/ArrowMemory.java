package dev.wayload.internal.arrow;

import dev.wayload.UsageException;
import java.nio.Buffer;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;

/// Arrow's memory, which lies outside the heap.
public final class ArrowMemory {
    private ArrowMemory() {}

    public static BufferAllocator open() {
        // Arrow itself would fail in a static initialiser.
        if (!Buffer.class.getModule().isOpen("java.nio", ArrowMemory.class.getModule()))
            throw new UsageException("Arrow and ORC need the Java option --add-opens=java.base/java.nio=ALL-UNNAMED.");
        return new RootAllocator();
    }
}
