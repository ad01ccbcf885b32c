package dev.wayload.bench;

import static dev.wayload.bench.MvgTable.REQUESTS;
import static dev.wayload.bench.MvgTable.RESPONSES;

import java.io.IOException;
import java.nio.file.Path;

/// The ways to load MVG days with ClickHouse, each with the fastest settings found for it.
enum MvgPeer {
    /// ClickHouse's best case: it reads what [JsonLinesWriter] prepared.
    JSON_LINES {
        @Override
        String inserts(Path folder) {
            // A quarter of the default block, so that sorting starts while parsing goes on.
            return insertBlockRows(250_000)
                    + RESPONSES.insert(
                            lines(folder, RESPONSES, "Array(Tuple($fields))") + " ARRAY JOIN content", "content.")
                    + REQUESTS.insert(lines(folder, REQUESTS, "Tuple($fields)"), "content.");
        }

        private static String lines(Path folder, MvgTable table, String contentType) {
            String structure = "path String, content " + contentType.replace("$fields", table.structure());
            return "(SELECT " + MvgTable.pathColumns("path") + ", content FROM "
                    + file(folder + "/*" + table.jsonLinesSuffix(), structure) + ")";
        }
    },

    /// The MVG Observatory's method: one pass over the archives per table, skipping what does not parse.
    ARCHIVES {
        @Override
        String inserts(Path folder) {
            // Parallel parsing starts threads for every tiny file. A JSON error object parses as a departure of
            // zeros. Each file's rows hold on to a whole block's buffers until an insert block is full, so the
            // default block size is slow and takes tens of gigabytes.
            return "SET input_format_allow_errors_ratio = 1, input_format_parallel_parsing = 0;\n"
                    + insertBlockRows(60_000)
                    + RESPONSES.insert(members(folder, RESPONSES) + " WHERE plannedDepartureTime != 0", "")
                    + insertBlockRows(1_000)
                    + REQUESTS.insert(members(folder, REQUESTS), "");
        }

        private static String members(Path folder, MvgTable table) {
            return "(SELECT " + MvgTable.pathColumns("_file") + ", * FROM "
                    + file(folder + "/*.tar.zst :: */*/*" + table.fileSuffix(), table.structure()) + ")";
        }
    };

    /// Creates the tables and fills them from `folder`.
    String script(Path folder) throws IOException {
        return Scripts.resource("mvg-tables.sql") + Scripts.clickHouseInsertSettings() + inserts(folder);
    }

    abstract String inserts(Path folder);

    private static String insertBlockRows(int rows) {
        return "SET min_insert_block_size_rows = " + rows + ";\n";
    }

    private static String file(String glob, String structure) {
        return "file(" + Scripts.clickHouseLiteral(glob) + ", JSONEachRow, '" + structure + "')";
    }
}
