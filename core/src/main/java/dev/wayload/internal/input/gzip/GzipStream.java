package dev.wayload.internal.input.gzip;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/// Inflates all members of a gzip file (RFC 1952), and checks each. Where the JDK's stream ends silently, at a damaged
/// member, this one fails.
public final class GzipStream extends InputStream {
    private static final int MAGIC_AND_METHOD = 0x088B1F;
    private static final int HAS_HEADER_CRC = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;

    private final BitInput input;
    private final Inflation inflation;
    private final CRC32 crc = new CRC32();
    private ByteBuffer ready = ByteBuffer.allocate(0);
    private int memberBytes;
    private boolean inMember;

    /// Closing this stream leaves `source` open.
    public GzipStream(InputStream source) {
        input = new BitInput(source);
        inflation = new Inflation(input);
    }

    @Override
    public int read() throws IOException {
        return fill() ? ready.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) return 0;
        if (!fill()) return -1;
        int count = Math.min(length, ready.remaining());
        ready.get(target, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        while (!ready.hasRemaining()) {
            if (!inMember && !startMember()) return false;
            ready = inflation.next();
            crc.update(ready.duplicate());
            memberBytes += ready.remaining();
            if (inflation.isFinished()) endMember();
        }
        return true;
    }

    private boolean startMember() throws IOException {
        // Tapes and some tar programs pad with zeros.
        while (input.fill() && (byte) input.peek() == 0) input.skip(Byte.SIZE);
        if (!input.fill()) return false;
        if (input.read(24) != MAGIC_AND_METHOD) throw new IOException("other data follows its gzip data");
        int flags = input.read(Byte.SIZE);
        skipBytes(6);
        if ((flags & HAS_EXTRA) != 0) skipBytes(input.read(Short.SIZE));
        if ((flags & HAS_NAME) != 0) skipText();
        if ((flags & HAS_COMMENT) != 0) skipText();
        if ((flags & HAS_HEADER_CRC) != 0) skipBytes(2);
        inflation.startStream();
        inMember = true;
        return true;
    }

    private void skipBytes(int count) throws IOException {
        for (int i = 0; i < count; i++) input.read(Byte.SIZE);
    }

    private void skipText() throws IOException {
        for (int next = -1; next != 0; ) next = input.read(Byte.SIZE);
    }

    private void endMember() throws IOException {
        input.skipToByte();
        if (input.read(Integer.SIZE) != (int) crc.getValue() || input.read(Integer.SIZE) != memberBytes) {
            throw new IOException("its gzip checksum is wrong");
        }
        crc.reset();
        memberBytes = 0;
        inMember = false;
    }
}
