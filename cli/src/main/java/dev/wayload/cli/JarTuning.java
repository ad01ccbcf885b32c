package dev.wayload.cli;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.sqlite.util.LibraryLoaderUtil;

/// A step of the launcher's build: does once what the libraries would otherwise do on every start.
public final class JarTuning {
    private JarTuning() {}

    /// Takes the folder of the jars, the one for the native libraries, and the one for jars that few commands need.
    public static void main(String[] arguments) throws IOException {
        Path jars = Path.of(arguments[0]);
        unpackNativeLibraries(jars, Files.createDirectories(Path.of(arguments[1])));
        setOrcAside(jars, Files.createDirectories(Path.of(arguments[2])));
        modernise(jars.resolve("info.picocli.picocli.jar"));
        keepToJni(jars.resolve("com.github.luben.zstd-jni.jar"));
    }

    /// Hadoop, all that refers to it, and ThreeTen-Extra, into whose package ORC puts classes.
    private static void setOrcAside(Path jars, Path target) throws IOException {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(
                jars, "{org.apache.hadoop.*,org.apache.hive.*,org.apache.orc.*,org.threeten.*,*wayload-orc.jar}")) {
            for (Path jar : found) Files.move(jar, target.resolve(jar.getFileName()));
        }
    }

    /// Left to themselves, they all copy theirs to the temporary folder, and leave it there when killed.
    private static void unpackNativeLibraries(Path jars, Path target) throws IOException {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        String arch = System.getProperty("os.arch");
        boolean arm = arch.equals("aarch64");

        String zstd = System.mapLibraryName("zstd-jni-" + ZstdVersion.VERSION);
        move(
                jars.resolve("com.github.luben.zstd-jni.jar"),
                (mac ? "darwin/" : "linux/") + arch + "/" + zstd,
                target.resolve(zstd));

        String sqlite = LibraryLoaderUtil.getNativeLibName();
        move(
                jars.resolve("org.xerial.sqlite-jdbc.jar"),
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + sqlite,
                target.resolve(sqlite));

        String duck = "libduckdb_java.so_" + (mac ? "osx_universal" : arm ? "linux_arm64" : "linux_amd64");
        move(jars.resolve("org.duckdb.duckdb_jdbc.jar"), duck, target.resolve(System.mapLibraryName("duckdb_java")));

        String arrow = System.mapLibraryName("arrow_cdata_jni");
        move(
                jars.resolve("org.apache.arrow.arrow-c-data.jar"),
                "arrow_cdata_jni/" + (arm ? "aarch_64/" : "x86_64/") + arrow,
                target.resolve(arrow));
        String snappy = System.mapLibraryName("snappyjava");
        move(
                jars.resolve("org.xerial.snappy.snappy-java.jar"),
                "org/xerial/snappy/native/" + (mac ? "Mac/" : "Linux/") + (arm ? "aarch64/" : "x86_64/") + snappy,
                target.resolve(snappy));

        // The build takes only the jar for this machine's platform, such as native-linux-x86_64.jar.
        String brotli = System.mapLibraryName("brotli");
        try (DirectoryStream<Path> found = Files.newDirectoryStream(jars, "*.brotli4j.native-*.jar")) {
            for (Path jar : found) {
                String platform = jar.getFileName().toString().replaceAll("^.*native-|\\.jar$", "");
                move(jar, "lib/" + platform + "/" + brotli, target.resolve(brotli));
            }
        }
    }

    /// DuckDB looks at the library path only if its jar has no library for the machine.
    private static void move(Path jar, String entry, Path target) throws IOException {
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            Files.move(contents.getPath(entry), target);
        }
    }

    /// On a new Java, zstd-jni prefers classes that bind through the foreign function API, which is slow to start.
    private static void keepToJni(Path jar) throws IOException {
        try (FileSystem contents = FileSystems.newFileSystem(jar);
                Stream<Path> newer = Files.walk(contents.getPath("META-INF/versions"))) {
            for (Path file : newer.filter(Files::isRegularFile).toList()) Files.delete(file);
        }
    }

    /// Java caches no class built for Java 5, as picocli's are, so every command would load and verify them.
    /// All that they lack is stack maps, which rewriting their code adds.
    private static void modernise(Path jar) throws IOException {
        ClassTransform newVersion = (builder, element) -> builder.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : element);
        ClassTransform transform =
                newVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL));
        ClassFile classFiles = ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
        try (FileSystem contents = FileSystems.newFileSystem(jar);
                Stream<Path> classes = Files.list(contents.getPath("picocli"))) {
            for (Path file : classes.toList())
                Files.write(file, classFiles.transformClass(classFiles.parse(file), transform));
        }
    }
}
