package dev.wayload.internal.backup;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/// The bytes of the file that a backup was made from. It fails before its end if they are not those very bytes.
public final class RestoredStream extends InputStream {
    private final Path backup;
    private final long windowBytes;
    private final Manifest manifest;
    private final Iterator<Manifest.Group> groups;
    private final SqlEngine engine = new SqlEngine();
    private final ByteSink text = new ByteSink(1024);
    private @Nullable GroupPrinter printer;
    private int position;

    public RestoredStream(Path backup) throws IOException {
        this(backup, GroupPrinter.usualWindowBytes());
    }

    RestoredStream(Path backup, long windowBytes) throws IOException {
        this.windowBytes = windowBytes;
        this.backup = backup;
        manifest = BackupCheck.intactManifest(backup);
        groups = manifest.groups().iterator();
        text.write(manifest.headBytes());
    }

    @Override
    public int read() throws IOException {
        return fill() ? text.array()[position++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) return 0;
        if (!fill()) return -1;
        int count = Math.min(length, text.size() - position);
        System.arraycopy(text.array(), position, target, offset, count);
        position += count;
        return count;
    }

    private boolean fill() throws IOException {
        while (position == text.size()) {
            Workers.stopIfInterrupted();
            position = 0;
            text.truncate(0);
            if (printer != null && printer.print(text)) continue;
            closePrinter();
            if (!groups.hasNext()) return false;
            printer = new GroupPrinter(backup, manifest, groups.next(), engine.session(), windowBytes);
        }
        return true;
    }

    private void closePrinter() {
        if (printer != null) printer.close();
        printer = null;
    }

    @Override
    public void close() throws IOException {
        closePrinter();
        engine.close();
    }
}
