package dev.wayload.internal.orc;

import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.Set;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.TypeDescription;
import org.jspecify.annotations.Nullable;

/// The rows of an ORC file as batches of Arrow vectors.
final class OrcBatches extends ArrowReader {
    private final OrcSource source;
    private final Schema schema;

    /// Written on one of DuckDB's threads.
    private volatile @Nullable IOException failure;

    OrcBatches(OrcSource source, Set<Integer> timesAsText, BufferAllocator memory) {
        super(memory);
        this.source = source;
        TypeDescription row = source.schema();
        schema = new Schema(source.columns().stream()
                .map(column -> OrcTypes.toArrow(
                        row.getFieldNames().get(column), row.getChildren().get(column), timesAsText))
                .toList());
    }

    /// Why the batches broke off. DuckDB passes on only the text of a stack trace.
    @Nullable
    IOException failure() {
        return failure;
    }

    @Override
    public boolean loadNextBatch() throws IOException {
        try {
            Workers.stopIfInterrupted();
            return OrcSource.unlessDamaged(this::copyNext);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    private boolean copyNext() throws IOException {
        VectorizedRowBatch batch = source.next();
        if (batch.size == 0) return false;
        VectorSchemaRoot root = getVectorSchemaRoot();
        // DuckDB may still hold the last batch's buffers.
        root.allocateNew();
        for (int i = 0; i < source.columns().size(); i++) {
            int column = source.columns().get(i);
            FieldVector target = root.getVector(i);
            OrcToArrow.Copier copier =
                    OrcToArrow.copier(source.schema().getChildren().get(column), batch.cols[column], target);
            for (int row = 0; row < batch.size; row++) copier.copy(row, row);
        }
        root.setRowCount(batch.size);
        return true;
    }

    @Override
    protected Schema readSchema() {
        return schema;
    }

    /// Not counted.
    @Override
    public long bytesRead() {
        return 0;
    }

    /// The source is its opener's to close.
    @Override
    protected void closeReadSource() {}
}
