package dev.wayload.internal.load;

import static java.util.Objects.requireNonNull;

import dev.wayload.Counts;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.format.csv.CsvDecoder;
import dev.wayload.internal.format.json.JsonDecoder;
import dev.wayload.internal.format.parquet.ParquetDecoder;
import dev.wayload.internal.format.parquet.ParquetInput;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.key.KeyRun;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.InputMemory;
import dev.wayload.internal.step.Rows;
import dev.wayload.internal.step.TableSteps;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// One table's part of a [ChunkDecoder]: it decodes the items of a chunk, takes their rows through the steps, and
/// counts what becomes of each record.
final class TableDecoder {
    private final TableBuilder builder;
    private final TableSteps steps;
    private final Rejects rejects;
    private final JsonDecoder json;
    private final CsvDecoder csv;
    private final ParquetDecoder parquet;
    /// By their starts, so that a step's reject finds its record.
    private final NavigableMap<Integer, Document> documents = new TreeMap<>();
    private ParquetInput.@Nullable Slice slice;
    private long duplicates;
    private long rejected;

    /// @param batch with all columns that the steps have seen
    /// @param misses by lookup
    /// @param seen how many rows each step was given
    /// @param claims the entries of the rows, if their table has a key
    record Decoded(
            Batch batch,
            Counts counts,
            Set<String> unnamedFields,
            Map<String, Long> misses,
            long[] seen,
            @Nullable KeyRun claims) {}

    TableDecoder(TableRecipe table, TableSteps steps, Rejects rejects, SqlEngine engine) {
        builder = new TableBuilder(table, steps.hasStages());
        this.steps = steps;
        this.rejects = rejects;
        json = new JsonDecoder(builder, rejects);
        csv = new CsvDecoder(builder, rejects);
        parquet = new ParquetDecoder(builder, rejects, engine);
    }

    void decode(Chunk.Item item, int table, int[] spans) throws DamagedInputException {
        int earlierRows = builder.rows();
        int earlierRejects = rejects.size();
        String problem = builder.startFile(item.member().path(), spans);
        if (item instanceof Chunk.Json text) {
            decode(note(text.document()), text.obstacle() != null ? text.obstacle() : problem);
        } else if (item instanceof Chunk.Csv text) {
            csv.decode(note(text.document()), requireNonNull(text.layouts()[table]), problem);
        } else if (item instanceof Chunk.Parquet rows) {
            slice = rows.slice();
            parquet.decode(slice, problem);
        }
        if (item.repeated()) {
            duplicates += (long) builder.rows() - earlierRows + rejects.size() - earlierRejects;
            builder.truncate(earlierRows);
            rejects.truncate(earlierRejects);
        }
        rejected += rejects.size() - earlierRejects;
    }

    private void decode(Document document, @Nullable String problem) {
        if (problem == null) json.decode(document);
        else rejects.add(builder.table().name(), document, document.start(), document.end(), problem);
    }

    private Document note(Document document) {
        if (steps.hasStages()) documents.put(document.start(), document);
        return document;
    }

    Decoded finish(InputMemory.Turn turn) throws IOException {
        Rows rows = steps.apply(builder.takeBatch(), turn);
        reject(rows.rejected());
        Counts counts = new Counts(
                rows.batch().rows(),
                rows.filtered(),
                duplicates + rows.duplicates(),
                rejected + rows.rejected().all().size());
        Set<String> unnamed = new HashSet<>(json.finishRound());
        unnamed.addAll(builder.unnamedFields());
        builder.unnamedFields().clear();
        documents.clear();
        slice = null;
        duplicates = 0;
        rejected = 0;
        return new Decoded(rows.batch(), counts, unnamed, rows.misses(), rows.seen(), steps.claims(rows.batch()));
    }

    private void reject(RowProblems problems) throws DamagedInputException {
        RowProblems ofSlice = new RowProblems();
        problems.all().forEach((row, problem) -> {
            int start = builder.recordStart(row);
            if (slice != null) ofSlice.add(start, problem);
            else
                rejects.add(
                        builder.table().name(),
                        requireNonNull(documents.floorEntry(start)).getValue(),
                        start,
                        builder.recordEnd(row),
                        problem);
        });
        if (slice != null) parquet.reject(slice, ofSlice);
    }
}
