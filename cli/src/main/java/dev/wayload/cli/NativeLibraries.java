package dev.wayload.cli;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/// A step of the launcher's build: unpacks this machine's native libraries from their jars. Left to themselves, all
/// three would copy theirs to the temporary folder on every start, and leave it there when killed.
public final class NativeLibraries {
    private NativeLibraries() {}

    /// Takes the folder of the jars, and the one for the libraries.
    public static void main(String[] arguments) throws IOException {
        Path jars = Path.of(arguments[0]);
        Path target = Files.createDirectories(Path.of(arguments[1]));
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        boolean arm = System.getProperty("os.arch").equals("aarch64");

        String zstd = System.mapLibraryName("zstd-jni-" + ZstdVersion.VERSION);
        String zstdFolder = (mac ? "darwin/" : "linux/") + System.getProperty("os.arch") + "/";
        copy(jars.resolve("zstd-jni.jar"), zstdFolder + zstd, target.resolve(zstd), false);

        String sqlite = LibraryLoaderUtil.getNativeLibName();
        copy(
                jars.resolve("sqlite-jdbc.jar"),
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + sqlite,
                target.resolve(sqlite),
                false);

        // DuckDB looks at the library path only if its jar has no library for the machine.
        String duck = "libduckdb_java.so_" + (mac ? "osx_universal" : arm ? "linux_arm64" : "linux_amd64");
        copy(jars.resolve("duckdb_jdbc.jar"), duck, target.resolve(System.mapLibraryName("duckdb_java")), true);
    }

    private static void copy(Path jar, String entry, Path target, boolean remove) throws IOException {
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            Files.copy(contents.getPath(entry), target);
            if (remove) Files.delete(contents.getPath(entry));
        }
    }
}
