package dev.wayload.internal.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.FieldMatch;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.format.Scope;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.sql.Conversion;
import dev.wayload.internal.sql.ResultReader;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlEngine;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// Turns slices of Parquet files into one table's rows and rejects. A reject's `line` is its row's number, and its
/// `raw` is the row as JSON.
public final class ParquetDecoder {
    private final TableBuilder table;
    private final Rejects rejects;
    private final SqlEngine engine;

    public ParquetDecoder(TableBuilder table, Rejects rejects, SqlEngine engine) {
        this.table = table;
        this.rejects = rejects;
        this.engine = engine;
    }

    /// Decodes a slice, which must be the only one of its round. A row's record starts at its place in the slice.
    ///
    /// @param obstacle why every row is to be rejected, if it is
    public void decode(ParquetInput.Slice slice, @Nullable String obstacle) throws DamagedInputException {
        List<String> names =
                slice.input().fields().stream().map(ParquetInput.Field::name).toList();
        FieldMatch match = FieldMatch.of(FieldMatch.recordColumns(table.table()), names);
        String problem = obstacle != null ? obstacle : match.problem();
        RowProblems problems = new RowProblems();
        if (problem == null) {
            noteUnnamed(names, match.unnamed());
            read(slice, match, problems);
        }
        for (int row = 0; row < slice.rows(); row++) {
            if (problem != null) problems.add(row, problem);
            else if (problems.of(row) == null) table.addRow(row, row, row);
        }
        reject(slice, problems);
    }

    /// A struct is named if a column takes it or any field of it; if not, it stands for all its fields.
    private void noteUnnamed(List<String> names, Set<String> lacking) {
        Set<String> unnamed = table.unnamedFields();
        for (String name : lacking) {
            boolean partly = names.stream().anyMatch(other -> other.startsWith(name + "/") && !lacking.contains(other));
            boolean nested = names.stream()
                    .anyMatch(other ->
                            name.startsWith(other + "/") && (!lacking.contains(other) || unnamed.contains(other)));
            if (!partly && !nested) unnamed.add(name);
        }
    }

    private void read(ParquetInput.Slice slice, FieldMatch match, RowProblems problems) throws DamagedInputException {
        Scope scope = table.scope(0);
        List<ResultReader> readers = new ArrayList<>();
        StringJoiner values = new StringJoiner(", ", "SELECT ", slice.from()).setEmptyValue("SELECT 1" + slice.from());
        for (int column = 0; column < scope.width(); column++) {
            CellParser parser = scope.parser(column);
            int[] candidates = match.fieldsOfColumn()[column];
            for (int field : candidates) {
                ParquetInput.Field source = slice.input().fields().get(field);
                Conversion conversion =
                        Conversion.of(source.type(), parser.recipe().type());
                values.add(conversion.apply(source.sql()));
                ResultReader reader = new ResultReader(conversion, parser.recipe(), parser.cells(), true, problems);
                readers.add(field == candidates[0] ? reader : reader.fillingGaps());
            }
        }
        scope.grid().addRows(slice.rows());
        try {
            engine.session().query(values.toString(), slice.rows(), chunk -> {
                for (int i = 0; i < readers.size(); i++) readers.get(i).read(chunk, i, chunk.firstRow());
            });

        } catch (SQLException e) {
            throw slice.input().damaged(e);
        }
        for (int column = 0; column < scope.width(); column++)
            problems.addLacking(scope.parser(column), 0, slice.rows());
    }

    /// Rejects rows by their places in the slice.
    public void reject(ParquetInput.Slice slice, RowProblems problems) throws DamagedInputException {
        if (problems.isEmpty()) return;
        String numbers = problems.all().keySet().stream()
                .map(row -> Long.toString(slice.firstRow() + row))
                .collect(joining(","));
        String sql = "SELECT file_row_number, to_json(struct_pack(*COLUMNS(*)))::VARCHAR" + slice.from()
                + " AND file_row_number IN (SELECT unnest(" + Sql.literal("[" + numbers + "]") + "::BIGINT[]))";
        try {
            engine.session().query(sql, problems.all().size(), chunk -> {
                for (int row = 0; row < chunk.rows(); row++) {
                    long number = chunk.number(0, row);
                    byte[] json = chunk.text(1, row).getBytes(UTF_8);
                    Document document = new Document(slice.input().member(), json, 0, json.length, number, false);
                    rejects.add(table.table().name(), document, 0, json.length, requireNonNull(problems.of((int)
                            (number - slice.firstRow()))));
                }
            });

        } catch (SQLException e) {
            throw slice.input().damaged(e);
        }
    }
}
