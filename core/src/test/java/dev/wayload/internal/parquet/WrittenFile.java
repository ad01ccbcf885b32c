package dev.wayload.internal.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Counts;
import dev.wayload.internal.batch.Internals;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;
import tools.jackson.databind.json.JsonMapper;

/// The one Parquet file that a run makes of some rows.
record WrittenFile(TestLake lake, Path path, byte[] bytes) {
    /// The columns are named `c0`, `c1` and so on.
    static WrittenFile of(Path temp, List<String> types, String layout, List<? extends List<?>> rows)
            throws IOException {
        StringBuilder columns = new StringBuilder();
        for (int column = 0; column < types.size(); column++) {
            columns.append("c" + column + ": {type: " + types.get(column) + ", from: " + column + "}, ");
        }
        Path input = Dump.write(temp.resolve("rows.json"), JsonMapper.shared().writeValueAsBytes(rows));
        TestLake lake = new TestLake(temp);
        assertThat(lake.run(Internals.recipeOf("columns: {" + columns + "}, " + layout), input)
                        .tables())
                .containsEntry("t", new Counts(rows.size(), 0, 0, 0));
        assertThat(lake.files("t")).hasSize(1);
        Path file = lake.files("t").getFirst();
        return new WrittenFile(lake, file, Files.readAllBytes(file));
    }

    FileMetaData footer() throws IOException {
        int length = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(bytes.length - 8);
        return Util.readFileMetaData(at(bytes.length - 8L - length));
    }

    InputStream at(long position) {
        return new ByteArrayInputStream(bytes, (int) position, bytes.length);
    }

    void assertDuckDbReads(List<List<Object>> rows) throws SQLException {
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement();
                ResultSet read = statement.executeQuery("FROM read_parquet('" + path + "')")) {
            for (List<Object> row : rows) {
                assertThat(read.next()).isTrue();
                List<Object> values = new ArrayList<>();
                for (int column = 1; column <= row.size(); column++) values.add(plain(read.getObject(column)));
                assertThat(values).isEqualTo(row);
            }
            assertThat(read.next()).isFalse();
        }
    }

    private static Object plain(Object value) {
        if (value instanceof Byte || value instanceof Short || value instanceof Integer)
            return ((Number) value).longValue();
        return value instanceof OffsetDateTime time ? time.toInstant() : value;
    }
}
