package dev.wayload.internal.batch;

import java.io.OutputStream;
import java.util.Arrays;

/// A growing byte array whose contents can be read in place. Numbers are written little-endian.
public final class ByteSink extends OutputStream {
    private byte[] bytes;
    private int size;

    public ByteSink(int capacity) {
        bytes = new byte[capacity];
    }

    /// The backing array, valid until the next write.
    public byte[] array() {
        return bytes;
    }

    public int size() {
        return size;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /// Appends `count` bytes for the caller to fill, and returns where they start.
    public int extend(int count) {
        int start = size;
        size = Math.addExact(size, count);
        if (size > bytes.length) bytes = Arrays.copyOf(bytes, Math.max(size, bytes.length + bytes.length / 2));
        return start;
    }

    @Override
    public void write(int value) {
        int at = extend(1);
        bytes[at] = (byte) value;
    }

    @Override
    public void write(byte[] source) {
        write(source, 0, source.length);
    }

    @Override
    public void write(byte[] source, int from, int length) {
        int at = extend(length);
        System.arraycopy(source, from, bytes, at, length);
    }

    public void writeInt(int value) {
        int at = extend(Integer.BYTES);
        Bytes.putInt(bytes, at, value);
    }

    /// Writes seven bits at a time, lowest first, with the high bit set on all but the last.
    public void writeVarint(long value) {
        for (; value >>> 7 != 0; value >>>= 7) write((int) value | 0x80);
        write((int) value);
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }
}
