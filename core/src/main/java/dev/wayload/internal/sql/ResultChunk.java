package dev.wayload.internal.sql;

import java.util.Objects;
import org.duckdb.DuckDBDataChunkReader;

/// Some rows of a result. It and what it returns are valid until the handler that it was given to asks for more.
public final class ResultChunk {
    public interface TextVisitor {
        /// The bytes are valid during the call.
        void text(int row, byte[] bytes, int from, int to);
    }

    private final DuckDBDataChunkReader chunk;
    private final long firstRow;
    private final int rows;
    private final Vectors vectors;

    ResultChunk(DuckDBDataChunkReader chunk, long firstRow, int rows, Vectors vectors) {
        this.chunk = chunk;
        this.firstRow = firstRow;
        this.rows = rows;
        this.vectors = vectors;
    }

    /// The place of its first row in the result.
    public int firstRow() {
        return Math.toIntExact(firstRow);
    }

    public int rows() {
        return rows;
    }

    /// One value of a BIGINT or VARCHAR column, for results that are small.
    public long number(int column, int row) {
        return chunk.vector(column).getLong(row, 0);
    }

    public String text(int column, int row) {
        return Objects.requireNonNullElse(chunk.vector(column).getString(row), "");
    }

    /// The raw values of a column of fixed width.
    public long[] numbers(int column) {
        return vectors.numbers(chunk.vector(column), rows);
    }

    /// A bit for each row, set unless it is NULL.
    public long[] present(int column) {
        return vectors.present(chunk.vector(column), rows);
    }

    public void forEachText(int column, TextVisitor visitor) {
        vectors.forEachText(chunk.vector(column), rows, visitor);
    }
}
