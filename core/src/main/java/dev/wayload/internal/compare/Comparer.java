package dev.wayload.internal.compare;

import static java.util.stream.Collectors.joining;

import dev.wayload.Comparison;
import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.WayloadException;
import dev.wayload.internal.lake.ExportWriter;
import dev.wayload.internal.load.TopRows;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/// Takes the rows into DuckDB, works out the right answers there, and gives each writer its trial.
public final class Comparer {
    private static final String UNSORTED = "unsorted";

    private Comparer() {}

    public static Comparison run(
            TopRows top, List<String> inputs, List<ExportWriter> writers, BiConsumer<FileFormat, FileCodec> listener)
            throws IOException {
        try (TemporaryFolder scratch = new TemporaryFolder();
                Connection duck = DuckDb.open()) {
            // Every query is to read its file, and not what DuckDB remembers of it.
            DuckDb.execute(duck, "SET enable_external_file_cache = false");
            top.read(inputs, duck, UNSORTED, scratch.path());
            List<String> sort = Arrays.stream(top.schema().keyColumns())
                    .mapToObj(top.schema().names()::get)
                    .toList();
            arrange(duck, sort);
            Questions questions = new QuestionChooser(duck, top.schema().fields()).choose();
            Comparison.Data data = new Comparison.Data(
                    top.schema().name(),
                    questions.full().rows(),
                    questions.types().size(),
                    top.limited(),
                    top.rejected(),
                    sort);

            List<Comparison.Result> results = new ArrayList<>();
            List<Comparison.Failure> failures = new ArrayList<>();
            for (ExportWriter writer : writers) {
                listener.accept(writer.format(), writer.codec());
                try (Trial trial = new Trial(duck, questions, writer, scratch.path())) {
                    results.add(trial.read(trial.write()));
                } catch (IOException | SQLException | WayloadException e) {
                    Workers.stopIfInterrupted();
                    failures.add(new Comparison.Failure(
                            writer.format(),
                            writer.codec(),
                            Failures.reason(e).lines().findFirst().orElse("")));
                }
            }
            return new Comparison(
                    data,
                    questions.full().shown(),
                    questions.twelfth().shown(),
                    List.copyOf(results),
                    List.copyOf(failures));
        } catch (SQLException e) {
            throw new WayloadException("Cannot compare: " + DuckDb.message(e), e);
        }
    }

    /// Sorts as a lake would, since the order decides both the sizes and what a reader can skip.
    private static void arrange(Connection duck, List<String> sort) throws SQLException {
        String keys = sort.stream().map(column -> Sql.name(column) + ", ").collect(joining());
        DuckDb.execute(
                duck,
                "CREATE TABLE " + Questions.TABLE + " AS FROM " + UNSORTED + " ORDER BY " + keys + Questions.PLACE
                        + "; DROP TABLE " + UNSORTED);
    }
}
