package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Roles;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/// Turns rows of a table of traces into a small block of bytes, and back to the same bits. Many threads can share one.
public final class TraceCodec {
    /// The most rows in a block. Fuller blocks take fewer bytes a row, since each learns its roads anew.
    public static final int BLOCK_ROWS = 1 << 20;

    private static final int VERSION = 1;
    private static final int ROWS_AT = 1;
    private static final int LAYOUT_AT = ROWS_AT + Integer.BYTES;
    private static final int HEADER_BYTES = LAYOUT_AT + Integer.BYTES;
    /// The hash of the values, and the checksum of all bytes before it.
    private static final int TRAILER_BYTES = 2 * Integer.BYTES;

    private final Layout layout;

    /// A block can only be decoded with the types and roles that encoded it. Roles without a field are ignored.
    public TraceCodec(List<TableSchema.Field> fields, Roles roles) {
        layout = Layout.of(fields, roles);
    }

    /// Encodes from 1 to [#BLOCK_ROWS] rows, in their order.
    public byte[] encode(Batch rows) {
        if (rows.rows() < 1
                || rows.rows() > BLOCK_ROWS
                || rows.columns().size() != layout.types().size()) {
            throw new IllegalArgumentException("A block takes 1 to %d rows of %d columns, not %d of %d"
                    .formatted(
                            BLOCK_ROWS,
                            layout.types().size(),
                            rows.rows(),
                            rows.columns().size()));
        }
        ByteSink block = new ByteSink(64 + rows.rows() * 2);
        block.write(VERSION);
        block.writeInt(rows.rows());
        block.writeInt(layout.fingerprint());
        RangeEncoder encoder = new RangeEncoder(block);
        BlockModel model = new BlockModel(encoder, layout, rows.rows(), rows);
        model.code();
        encoder.finish();
        block.writeInt(model.hash());
        block.writeInt(checksum(block.array(), block.size()));
        return block.toArray();
    }

    public Batch decode(byte[] block) throws DamagedBlockException {
        checkFrame(block);
        int end = block.length - TRAILER_BYTES;
        try {
            int rows = 1 + Coder.below(Bytes.intAt(block, ROWS_AT) - 1L, BLOCK_ROWS, "the number of rows");
            RangeDecoder decoder = new RangeDecoder(block, HEADER_BYTES, end);
            BlockModel model = new BlockModel(decoder, layout, rows, null);
            Batch batch = model.code();
            decoder.finish();
            if (model.hash() != Bytes.intAt(block, end)) throw damaged("its values differ from those that were packed");
            return batch;
        } catch (Coder.ImpossibleValueException e) {
            throw damaged(e.getMessage());
        }
    }

    private void checkFrame(byte[] block) throws DamagedBlockException {
        if (block.length < HEADER_BYTES + TRAILER_BYTES) throw damaged("it has only " + block.length + " bytes");
        int checksumAt = block.length - Integer.BYTES;
        if (checksum(block, checksumAt) != Bytes.intAt(block, checksumAt))
            throw damaged("its checksum does not match its bytes");
        int version = Byte.toUnsignedInt(block[0]);
        if (version != VERSION) {
            throw new DamagedBlockException(
                    "The block has format version %d, and this Wayload reads version %d. Use a newer Wayload."
                            .formatted(version, VERSION));
        }
        if (Bytes.intAt(block, LAYOUT_AT) != layout.fingerprint())
            throw new DamagedBlockException(
                    "The block was packed with other column types or roles than the table has.");
    }

    private static DamagedBlockException damaged(@Nullable String reason) {
        return new DamagedBlockException("The block is damaged: " + reason + ".");
    }

    static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
