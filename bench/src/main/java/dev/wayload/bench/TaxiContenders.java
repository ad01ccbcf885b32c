package dev.wayload.bench;

import static dev.wayload.bench.Scripts.clickHouseLiteral;

import dev.wayload.internal.sql.Sql;
import dev.wayload.samples.TaxiMonth;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/// Sets each side of the `taxi` race the same job: the files in `folder`, with the weather, into the table `trips`.
record TaxiContenders(TaxiData data, Path folder, Path launcher, Workspace workspace) {
    private static final String TABLE = "trips";

    Race race(Path libchdb) throws IOException {
        return new Race(wayload(), List.of(clickHouse(libchdb), duckDb()), TaxiChecks.all(), TABLE);
    }

    Race raceIntoServer(Path libchdb) throws IOException {
        return new Race(
                new ServerContender(libchdb, "", wayload(), workspace),
                List.of(clickHouse(libchdb)),
                TaxiChecks.all(),
                TABLE);
    }

    WayloadContender wayload() throws IOException {
        List<String> job = List.of("nyc-taxi", folder.toString(), "--set", "weather=" + data.weather(workspace));
        return new WayloadContender(launcher, job, workspace);
    }

    Contender clickHouse(Path libchdb) throws IOException {
        String script = Scripts.resource("taxi-clickhouse.sql")
                .replace("$settings", Scripts.clickHouseInsertSettings())
                .replace("$weather", clickHouseLiteral(data.weather(workspace).toString()))
                .replace("$source", clickHouseSource());
        return new ClickHouseContender(libchdb, script, workspace);
    }

    /// A job for each month, since DuckDB inflates a file on one core. Each writes its month's one file, which spares
    /// DuckDB the work of `PARTITION_BY`.
    Contender duckDb() throws IOException {
        var store = new DuckDbContender.Store(workspace.resolve("duckdb"), List.of(TABLE), false);
        Path table = store.root().resolve(TABLE);
        var script = new StringBuilder(Scripts.resource("taxi-duckdb.sql")
                .replace("$weather", Sql.literal(data.weather(workspace).toString())));
        for (TaxiMonth month : data.eachMonth()) {
            script.append(DuckDbLocal.NEXT_JOB)
                    .append(Scripts.resource("taxi-duckdb-month.sql")
                            .replace("$target", Sql.literal(table + "/" + month.name() + ".parquet"))
                            .replace("$source", duckDbSource(folder.resolve(month.name() + data.input().suffix))));
        }
        return new DuckDbContender(launcher, script.toString(), store, workspace);
    }

    private String clickHouseSource() {
        String files = clickHouseLiteral(folder + "/*" + data.input().suffix);
        boolean parquet = data.input() == TaxiInput.PARQUET;
        String structure = TaxiField.each(field -> field.name() + " "
                + (parquet && field.kind() == TaxiField.Kind.MONEY ? "Float64" : field.kind().clickHouse));
        // A cast from a float to a decimal cuts off, and would turn 17.05 into 17.04.
        String values = TaxiField.each(field -> parquet && field.kind() == TaxiField.Kind.MONEY
                ? "toDecimal64(round(" + field.name() + " * 100), 2) / 100 AS " + field.name()
                : field.name());
        return "(SELECT _file AS file_name, %s FROM file(%s, %s, %s))"
                .formatted(values, files, parquet ? "Parquet" : "CSVWithNames", clickHouseLiteral(structure));
    }

    private String duckDbSource(Path file) {
        return data.input() == TaxiInput.PARQUET
                ? "read_parquet(" + Sql.literal(file.toString()) + ")"
                : TaxiField.duckDbCsv(file, kind -> kind.duckDb);
    }
}
