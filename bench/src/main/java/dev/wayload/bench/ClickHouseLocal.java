package dev.wayload.bench;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// Runs SQL from standard input on a ClickHouse database folder and prints the results as TSV.
///
/// The arguments are the path of `libchdb.so`, which `bin/install-clickhouse` prints, the folder, and any options of
/// ClickHouse's. A failed statement exits with 1. ClickHouse keeps global state, so give it a process of its own: see
/// [ChildJvm]. This file needs only the JDK, and the tests start their server by running it as source.
@SuppressWarnings("restricted") // calling a native library is its whole job
public final class ClickHouseLocal {
    /// The library prints a failure and stops, yet may report success. So a last statement prints this word.
    private static final String END = "end of script";

    private final SymbolLookup library;

    private ClickHouseLocal(Path libchdb) {
        library = SymbolLookup.libraryLookup(libchdb, Arena.global());
    }

    public static void main(String[] arguments) throws Throwable {
        if (arguments.length < 2) {
            System.err.println("Usage: ClickHouseLocal LIBCHDB DATABASE_FOLDER [OPTION...] < statements.sql");
            System.exit(2);
        }
        // Without a FROM, ClickHouse would take standard input for the table.
        String sql = new String(System.in.readAllBytes(), UTF_8) + "\n\n;SELECT '" + END
                + "' FROM system.one FORMAT RawBLOB";
        var commandLine = new ArrayList<>(
                List.of("clickhouse", "--path=" + arguments[1], "--output-format=TSV", "--query=" + sql));
        commandLine.addAll(List.of(arguments).subList(2, arguments.length));
        System.exit(new ClickHouseLocal(Path.of(arguments[0])).run(commandLine.toArray(String[]::new)));
    }

    private int run(String... commandLine) throws Throwable {
        // The JVM uses SIGSEGV in normal work, which ClickHouse's handlers would take for a crash.
        function("chdb_set_signal_handlers_enabled", FunctionDescriptor.ofVoid(JAVA_INT))
                .invoke(0);
        MemorySegment argv = Arena.global().allocate(ADDRESS, commandLine.length + 1L); // ends in a null pointer
        for (int i = 0; i < commandLine.length; i++) {
            argv.setAtIndex(ADDRESS, i, Arena.global().allocateFrom(commandLine[i]));
        }
        var result = (MemorySegment) function("chdb_query_cmdline", FunctionDescriptor.of(ADDRESS, JAVA_INT, ADDRESS))
                .invoke(commandLine.length, argv);

        MemorySegment error = pointer("chdb_result_error", result);
        if (error.address() != 0) {
            System.err.println(error.reinterpret(Long.MAX_VALUE).getString(0));
            return 1;
        }
        long length = (long) function("chdb_result_length", FunctionDescriptor.of(JAVA_LONG, ADDRESS))
                .invoke(result);
        byte[] output =
                pointer("chdb_result_buffer", result).reinterpret(length).toArray(JAVA_BYTE);
        int end = output.length - END.length();
        boolean complete = end >= 0 && new String(output, end, END.length(), UTF_8).equals(END);
        System.out.write(output, 0, complete ? end : output.length);
        System.out.flush();
        return complete ? 0 : 1;
    }

    private MemorySegment pointer(String getter, MemorySegment result) throws Throwable {
        return (MemorySegment)
                function(getter, FunctionDescriptor.of(ADDRESS, ADDRESS)).invoke(result);
    }

    private MethodHandle function(String name, FunctionDescriptor signature) {
        return Linker.nativeLinker().downcallHandle(library.findOrThrow(name), signature);
    }
}
