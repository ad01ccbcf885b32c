package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Turns a run's arguments into inputs. They come in the order of their paths, so that a run's outcome does not depend
/// on how a file system lists them.
public final class InputFinder {
    private final MemberRouter router;
    private final SortedMap<String, Input.SourceFile> files = new TreeMap<>();
    private final SortedSet<String> unmatchedPaths = new TreeSet<>();
    private final SortedMap<String, String> unreadable = new TreeMap<>();

    /// What the arguments name.
    ///
    /// @param unreadable why each folder that could not be listed could not
    public record Found(List<Input> inputs, UnmatchedFiles unmatched, Map<String, String> unreadable) {}

    private InputFinder(MemberRouter router) {
        this.router = router;
    }

    public static Found find(List<String> arguments, MemberRouter router, @Nullable Path target) throws IOException {
        InputFinder finder = new InputFinder(router);
        FileLister lister = new FileLister(target, new FileLister.Found() {
            @Override
            public void file(Path path, BasicFileAttributes attributes, boolean named) {
                finder.classify(path, attributes, named);
            }

            @Override
            public void unreadable(Path path, IOException failure) {
                finder.unreadable.put(path.toString(), "It cannot be listed: " + Failures.reason(failure) + ".");
            }
        });
        for (String argument : arguments) lister.list(argument);
        UnmatchedFiles unmatched = new UnmatchedFiles();
        for (String path : finder.unmatchedPaths) if (!finder.files.containsKey(path)) unmatched.add(path);
        return new Found(finder.group(), unmatched, finder.unreadable);
    }

    /// Tells which locations an argument to `unload` means. It needs no file to exist.
    public static Predicate<String> locationsNamedBy(String argument) {
        Path path = Path.of(argument).toAbsolutePath().normalize();
        if (!FileLister.GLOB_MARK.matcher(argument).find()) return location -> Input.liesWithin(location, path);
        PathMatcher glob = FileLister.matcher(path.toString());
        return location -> {
            for (Path place = Input.pathOf(location); place != null; place = place.getParent()) {
                if (glob.matches(place)) return true;
            }
            return Input.liesWithin(location, path);
        };
    }

    private void classify(Path path, BasicFileAttributes attributes, boolean named) {
        String text = path.toString();
        byte[] name = text.getBytes(UTF_8);
        boolean archive = InputWalker.archiveStemEnd(name) >= 0 || BackupNames.outerArchive(path) != null;
        if (!archive && router.route(name) == null) {
            boolean mayBePacked = named || Compression.endWithoutSuffix(name) < name.length;
            archive = mayBePacked && !MemberRouter.isMacCompanion(name) && InputWalker.isArchive(path);
            if (!archive) {
                unmatchedPaths.add(text);
                return;
            }
        }
        files.put(text, Input.describe(path, attributes, archive));
    }

    private List<Input> group() {
        List<Input> inputs = new ArrayList<>();
        Map<String, List<Input.SourceFile>> units = new HashMap<>();
        Map<Path, List<Input.SourceFile>> backedUpArchives = new HashMap<>();
        for (Input.SourceFile file : files.values()) {
            Path archive = BackupNames.outerArchive(file.path());
            if (archive != null)
                backedUpArchives
                        .computeIfAbsent(archive, _ -> new ArrayList<>())
                        .add(file);
            else if (file.archive() || !router.hasUnit())
                inputs.add(new Input(file.path().toString(), List.of(file)));
            else
                units.computeIfAbsent(router.unitOf(member(file)), _ -> new ArrayList<>())
                        .add(file);
        }
        backedUpArchives.forEach((archive, members) -> inputs.add(new Input(archive.toString(), members)));
        units.forEach((unit, loose) -> {
            for (List<Input.SourceFile> copy : splitCopies(loose)) {
                inputs.add(new Input(Input.unitLocation(commonFolder(copy), unit), copy));
            }
        });
        inputs.sort(Comparator.comparing(Input::location));
        return inputs;
    }

    /// Folders that hold members of the same name are copies or versions of a unit, not parts of it.
    private Collection<List<Input.SourceFile>> splitCopies(List<Input.SourceFile> loose) {
        Map<String, List<Input.SourceFile>> byRoot = new HashMap<>();
        LongDictionary names = new LongDictionary();
        Checksum64 checksum = new Checksum64();
        boolean repeats = false;
        for (Input.SourceFile file : loose) {
            Member member = member(file);
            byRoot.computeIfAbsent(new String(member.path(), 0, member.start(), UTF_8), _ -> new ArrayList<>())
                    .add(file);
            checksum.update(member.path(), member.start(), member.end());
            repeats |= !names.add(checksum.take());
        }
        return repeats ? byRoot.values() : List.of(loose);
    }

    private Member member(Input.SourceFile file) {
        return requireNonNull(router.route(file.path().toString().getBytes(UTF_8)));
    }

    /// The files are in the order of their paths, so what the first and last share, all do.
    private static Path commonFolder(List<Input.SourceFile> loose) {
        Path folder = requireNonNull(loose.getFirst().path().getParent());
        while (!loose.getLast().path().startsWith(folder)) folder = requireNonNull(folder.getParent());
        return folder;
    }
}
