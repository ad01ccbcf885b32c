package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wayload.BackupSummary;
import dev.wayload.internal.input.BackupNames;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.input.UnmatchedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/// Backs up the CSV files of one input. None gets its name before the input has been read to its end, since only then
/// is an archive known to be undamaged.
final class InputBackup implements InputWalker.Visitor {
    private static final Pattern CSV_NAME = Pattern.compile("(?is).*\\.(csv|tsv|psv|txt|dat|plt)");

    private record Pending(FileBackup.Staged staged, Path wanted) {}

    private final Input input;
    private final long stamp;
    private final boolean named;
    private final BackupFolder folder;
    private final FileBackup maker;
    private final UnmatchedFiles passedOver;
    /// Where the backups of the input go, and those of each archive that is open within it.
    private final Deque<Path> places = new ArrayDeque<>();

    private final Map<Path, Integer> occurrences = new HashMap<>();
    private final List<Pending> pending = new ArrayList<>();
    private final List<BackupSummary.File> reports = new ArrayList<>();

    /// @param place the input's path within the folder
    /// @param named whether the user named this very file, which is then taken for CSV whatever it is called
    InputBackup(
            Input input, Path place, boolean named, BackupFolder folder, FileBackup maker, UnmatchedFiles passedOver) {
        this.input = input;
        stamp = input.stamp();
        this.named = named && !input.isArchive();
        this.folder = folder;
        this.maker = maker;
        this.passedOver = passedOver;
        boolean packed = input.isArchive() && !Files.isDirectory(Path.of(input.location()));
        places.add(packed ? Path.of(place + BackupNames.ARCHIVE_SUFFIX) : place);
    }

    List<BackupSummary.File> run(MemberRouter router) throws IOException {
        try {
            new InputWalker(router, this, _ -> {}).walk(input);
        } catch (DamagedInputException e) {
            folder.clearStaging();
            return List.of(BackupSummary.File.failed(input.location(), String.valueOf(e.getMessage())));
        }
        for (Pending each : pending) reports.add(folder.publish(each.staged, each.wanted));
        return reports;
    }

    @Override
    public void member(Member member, InputStream content) throws IOException {
        if (!isWanted(member)) return;
        Path place = input.isArchive() ? places.getLast().resolve(confined(member.path())) : places.getLast();
        String location =
                input.isArchive() ? input.location() + "/" + places.getFirst().relativize(place) : input.location();
        int occurrence = occurrences.merge(place, 1, Integer::sum);
        Manifest.Source source =
                new Manifest.Source(occurrence > 1 ? location + " (" + occurrence + ")" : location, stamp);
        BackupSummary.File unchanged = folder.unchanged(source);
        if (unchanged != null) reports.add(unchanged);
        else
            pending.add(new Pending(
                    maker.stage(content, source),
                    BackupNames.isBackup(place) ? place : Path.of(place + BackupNames.FILE_SUFFIX)));
    }

    private boolean isWanted(Member member) {
        boolean wanted = named
                || CSV_NAME.matcher(new String(member.path(), 0, member.end(), UTF_8))
                        .matches();
        if (!wanted) passedOver.add(member.name());
        return wanted;
    }

    /// A member's path, made such that it cannot lead out of its archive's folder.
    private static Path confined(byte[] path) {
        return Path.of(Arrays.stream(new String(path, UTF_8).replace('\0', '_').split("/", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .map(name -> name.equals("..") ? "__" : name)
                .collect(joining("/")));
    }

    @Override
    public void enterArchive(byte[] path) {
        places.add(places.getLast().resolve(confined(path) + BackupNames.ARCHIVE_SUFFIX));
    }

    @Override
    public void leaveArchive() {
        places.removeLast();
    }

    @Override
    public void unreadable(Member member, String reason) {
        if (isWanted(member)) reports.add(BackupSummary.File.failed(input.location() + "/" + member.name(), reason));
    }

    @Override
    public void unmatched(byte[] path) {
        passedOver.add(new String(path, UTF_8));
    }
}
