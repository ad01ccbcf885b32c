package dev.wayload.internal.input;

import static java.util.Objects.requireNonNull;

import dev.wayload.UsageException;
import dev.wayload.internal.work.LakeFolders;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/// Lists the files that an argument names: itself, those in a folder at any depth, or those that a glob matches.
final class FileLister {
    static final Pattern GLOB_MARK = Pattern.compile("[*?\\[{]");

    interface Found {
        /// Takes a file, which is `named` if the argument was this very file.
        void file(Path path, BasicFileAttributes attributes, boolean named);

        void unreadable(Path path, IOException failure);
    }

    private final @Nullable Path skipped;
    private final Found found;

    /// @param skipped a folder that is never entered: the target
    FileLister(@Nullable Path skipped, Found found) {
        this.skipped = skipped;
        this.found = found;
    }

    void list(String argument) throws IOException {
        Path path = Path.of(argument).toAbsolutePath().normalize();
        if (Files.isRegularFile(path)) {
            found.file(path, Files.readAttributes(path, BasicFileAttributes.class), true);
        } else if (Files.isDirectory(path)) {
            walk(path, Integer.MAX_VALUE, _ -> true);
        } else if (Files.exists(path)) {
            throw new UsageException(argument + " is not a file or folder. Save its content to a file first.");
        } else if (GLOB_MARK.matcher(argument).find()) {
            listGlob(path);
        } else {
            throw new UsageException("There is no file or folder " + argument + ".");
        }
    }

    private void listGlob(Path glob) throws IOException {
        Path base = glob;
        while (!Files.isDirectory(base)) base = requireNonNull(base.getParent());
        Path pattern = base.relativize(glob);
        PathMatcher matcher = matcher(pattern.toString());
        Path root = base;
        int depth = pattern.toString().contains("**") ? Integer.MAX_VALUE : pattern.getNameCount();
        walk(base, depth, path -> {
            Path part = root.relativize(path);
            while (part != null && !matcher.matches(part)) part = part.getParent();
            return part != null;
        });
    }

    static PathMatcher matcher(String glob) {
        try {
            // As in shells, **/ also stands for no folder at all.
            return FileSystems.getDefault().getPathMatcher("glob:" + glob.replace("**/", "{,**/}"));
        } catch (PatternSyntaxException e) {
            throw new UsageException("Cannot use " + glob + " as a glob: " + e.getDescription() + ".");
        }
    }

    /// Lists the wanted files, and all that is in a wanted folder.
    private void walk(Path root, int depth, Predicate<Path> wanted) throws IOException {
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                // A lake's shares of summaries are Parquet, but no table's rows.
                boolean own = folder.endsWith(LakeFolders.PRIVATE) || folder.endsWith(BackupNames.PRIVATE_FOLDER);
                return (own || folder.equals(skipped)) && !folder.equals(root)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!wanted.test(file) || file.equals(skipped)) return FileVisitResult.CONTINUE;
                if (attributes.isDirectory()) walk(file, Integer.MAX_VALUE, _ -> true);
                else if (!attributes.isOther()) found.file(file, attributes, false);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof FileSystemLoopException)) found.unreadable(file, failure);
                return FileVisitResult.CONTINUE;
            }
        });
    }
}
