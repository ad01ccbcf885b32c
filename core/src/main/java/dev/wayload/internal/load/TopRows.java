package dev.wayload.internal.load;

import static java.util.stream.Collectors.joining;

import dev.wayload.Counts;
import dev.wayload.LoadListener;
import dev.wayload.WayloadException;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.input.UnmatchedFiles;
import dev.wayload.internal.ledger.ContentsBuilder;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.sql.SqlSession;
import dev.wayload.internal.step.InputMemory;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Reads the first rows of one table from some inputs, as a run would, into a table of DuckDB's.
public final class TopRows {
    /// Ends the search where the recipe filters or rejects nearly everything.
    private static final int MAX_RECORDS_PER_ROW = 100;

    private final Recipe recipe;
    private final int table;
    private final long limit;
    private Counts counts = Counts.ZERO;
    private @Nullable String firstReject;

    private static final class Enough extends InterruptedIOException {}

    /// @param table its place in the recipe
    public TopRows(Recipe recipe, int table, long limit) {
        this.recipe = recipe;
        this.table = table;
        this.limit = limit;
    }

    public TableSchema schema() {
        return recipe.tables().get(table).schema();
    }

    public long rejected() {
        return counts.rejected();
    }

    /// Whether reading ended before the inputs did.
    public boolean limited() {
        return counts.loaded() > limit || counts.read() > MAX_RECORDS_PER_ROW * limit;
    }

    /// Creates the table `name`. Its rows are in the order of the inputs.
    public void read(List<String> arguments, Connection duck, String name, Path scratch)
            throws IOException, SQLException {
        DuckDb.execute(
                duck,
                schema().fields().stream()
                        .map(field -> Sql.name(field.name()) + " "
                                + (field.type().isText() ? "VARCHAR" : Sql.type(field.type())))
                        .collect(joining(", ", "CREATE TABLE " + name + " (", ")")));
        // A batch's texts are confined to the thread that shows it.
        DuckDb.execute(duck, "SET threads = 1");
        SqlSession target = new SqlSession(duck);
        MemoryPlan memory = MemoryPlan.of(MemoryPlan.DEFAULT_BYTES, 1);
        try (SqlEngine engine = new SqlEngine();
                Workers none = new Workers(0)) {
            RunContext run = new RunContext(Plan.of(recipe, engine, memory), memory, none, scratch);
            Tally tally = new Tally(run.plan, new LoadListener() {}, System.nanoTime());
            for (Input input : tally.take(InputFinder.find(arguments, run.router, scratch))) {
                if (!limited()) read(run, input, batch -> insert(target, name, batch));
            }
        }
        DuckDb.execute(duck, "RESET threads");
        if (counts.loaded() == 0) {
            throw new WayloadException("These inputs give no rows of " + schema().name() + "."
                    + (firstReject == null ? "" : " The first reject: " + firstReject)
                    + " 'wayload preview' shows what a recipe makes of them.");
        }
    }

    private void read(RunContext run, Input input, RowReader.Sink sink) throws IOException {
        try (InputMemory memory = new InputMemory(recipe, run.spillFolder, run.memory.sortBytes() / 4)) {
            ChunkFiller filler = new ChunkFiller(
                    run, new ContentsBuilder(recipe, run.router), new UnmatchedFiles(), new ChunkFiller.Sink() {
                        @Override
                        public void accept(Chunk chunk) throws IOException {
                            take(run, run.decode(chunk, input.location(), memory.nextTurn()), sink);
                        }

                        @Override
                        public void awaitAll() {}
                    });
            new InputWalker(run.router, filler, _ -> {}).walk(input);
            filler.finish();
        } catch (Enough _) {
            // The rest of the input stays unread.
        } catch (DamagedInputException e) {
            throw new WayloadException("Cannot read " + input.location() + ". " + e.getMessage(), e);
        }
    }

    private void take(RunContext run, ChunkDecoder.Decoded decoded, RowReader.Sink sink) throws IOException {
        Workers.stopIfInterrupted();
        TableDecoder.Decoded part = decoded.tables().get(table);
        Batch batch = run.plan.steps().get(table).stored(part.batch());
        int wanted = (int) Math.min(batch.rows(), limit - counts.loaded());
        if (wanted > 0) sink.accept(batch.slice(0, wanted));
        if (firstReject == null) firstReject = decoded.firstReject();
        counts = counts.plus(part.counts());
        if (limited()) throw new Enough();
    }

    private void insert(SqlSession target, String name, Batch batch) {
        try {
            target.query(
                    "INSERT INTO " + name + " FROM " + SqlSession.BATCH + "() RETURNING 1",
                    schema().fields(),
                    batch,
                    _ -> {});
        } catch (SQLException e) {
            throw new UncheckedIOException(new IOException(DuckDb.message(e), e));
        }
    }
}
