package dev.wayload.internal.format;

import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Carries rows between DuckDB and a format that it does not know. Each lies in a module of its own, which the service
/// loader finds.
public interface FormatLibrary {
    /// The view through which SQL sees a file.
    String VIEW = "_wayload_file";

    /// What a statement needs of a file. A library may hand over more.
    ///
    /// @param columns none stands for all
    record Need(Set<String> columns, @Nullable Bound bound) {
        public static final Need ALL = new Need(Set.of(), null);
    }

    /// Only rows in which a column is at most `highest` matter: an integer, or the days or microseconds since 1970.
    record Bound(String column, long highest) {}

    interface ViewWork<T> {
        T run() throws SQLException;
    }

    FileFormat format();

    /// The library's name, for people.
    String name();

    /// Replaces `file` with the result of `select`, and returns its number of rows.
    long write(Connection duck, String select, FileCodec codec, Path file) throws IOException, SQLException;

    /// Shows a file as [#VIEW] to `reading`, which may scan it once, and may be started again.
    ///
    /// @throws IOException if the file is damaged
    <T> T read(Connection duck, Path file, Need need, ViewWork<T> reading) throws IOException, SQLException;

    static Optional<FormatLibrary> find(FileFormat format) {
        return ServiceLoader.load(FormatLibrary.class, LateJars.LOADER).stream()
                .map(ServiceLoader.Provider::get)
                .filter(library -> library.format() == format)
                .findFirst();
    }

    static FormatLibrary of(FileFormat format) {
        return find(format)
                .orElseThrow(() -> new UsageException("The format " + format.word() + " needs its module, wayload-"
                        + format.word() + ", on the class path."));
    }
}
