package dev.wayload.internal.guess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.input.UnmatchedFiles;
import dev.wayload.internal.recipe.PathPattern;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.work.TemporaryFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/// Picks some of the inputs' files and has their tops read. The work is bounded whatever the inputs' size.
final class Sampler {
    private static final int MAX_LOOSE_FILES = 200;
    private static final int MAX_SERIES = 200;
    private static final int MAX_ARCHIVES = 8;
    /// These three hold for all archives together.
    private static final int MAX_SERIES_MEMBERS = 64;

    private static final int MAX_LISTED_MEMBERS = 20_000;
    private static final long MAX_UNPACKED_BYTES = 64 << 20;
    /// What the tops of a series' files share, as far as the bounds on each allow.
    private static final int SERIES_BYTES = 8 << 20;

    private static final int MIN_TOP_BYTES = 1 << 17;
    private static final int MAX_TOP_BYTES = 2 << 20;

    /// What was seen.
    ///
    /// @param samples one for each series of files that has records
    /// @param unusable files that no table should match
    /// @param problems a sentence for each file that was left out
    record Result(List<TableSample> samples, List<FilePath> unusable, List<String> problems) {}

    private final MemberRouter router;
    private final TopReader reader;
    private final Map<String, Series> seriesByName = new LinkedHashMap<>();
    private final List<String> problems = new ArrayList<>();

    private Sampler(MemberRouter router, TopReader reader) {
        this.router = router;
        this.reader = reader;
    }

    static Result sample(List<String> arguments, PathPattern wanted, Charset encoding) throws IOException {
        try (TemporaryFolder scratch = new TemporaryFolder();
                SqlEngine engine = new SqlEngine()) {
            MemberRouter router = new MemberRouter(wanted);
            InputFinder.Found found = InputFinder.find(arguments, router, scratch.path());
            Sampler sampler = new Sampler(router, new TopReader(encoding, engine, scratch.path()));
            found.unreadable().forEach(sampler::note);
            sampler.sampleLoose(
                    found.inputs().stream().filter(input -> !input.isArchive()).toList());
            List<Input> archives =
                    spread(found.inputs().stream().filter(Input::isArchive).toList(), MAX_ARCHIVES);
            for (Input archive : archives) sampler.sampleArchive(archive, archives.size());
            sampler.noteUnmatched(found.unmatched());
            return sampler.result();
        }
    }

    private Result result() {
        List<TableSample> samples = new ArrayList<>();
        List<FilePath> unusable = new ArrayList<>();
        for (Series series : seriesByName.values()) {
            TableSample sample = series.sample();
            if (sample != null) samples.add(sample);
            else if (!series.problems.isEmpty()) unusable.addAll(series.paths);
            series.problems.forEach(this::note);
        }
        return new Result(samples, unusable, problems);
    }

    private void note(String file, String problem) {
        problems.add(nameOf(file) + ": " + problem);
    }

    private void noteUnmatched(UnmatchedFiles files) {
        if (files.count() == 0) return;
        problems.add("Files that are not named like JSON, CSV, Parquet or ORC were passed over, such as "
                + nameOf(files.examples().getFirst()) + ". To sample one, name it alone.");
    }

    private static String nameOf(String path) {
        return Yaml.quoted(path.substring(path.lastIndexOf('/') + 1));
    }

    private void sampleLoose(List<Input> files) throws IOException {
        Map<Series, List<Input>> bySeries = new LinkedHashMap<>();
        for (Input file : files) {
            Series series = list(requireNonNull(router.route(file.location().getBytes(UTF_8))), false);
            if (series != null)
                bySeries.computeIfAbsent(series, _ -> new ArrayList<>()).add(file);
        }
        for (Series series : spread(List.copyOf(bySeries.keySet()), MAX_SERIES)) {
            List<Input> picked =
                    spread(requireNonNull(bySeries.get(series)), Math.max(2, MAX_LOOSE_FILES / bySeries.size()));
            int bytes = topBytes(Math.max(picked.size(), bySeries.size()));
            for (Input file : picked)
                walk(file, (member, content) -> reader.read(member, false, content, bytes, series));
        }
    }

    /// @param archives how many share the bounds
    private void sampleArchive(Input archive, int archives) throws IOException {
        walk(archive, new MemberReader() {
            private final Map<Series, Integer> seen = new HashMap<>();
            private int listed;
            private long unpackedBytes;

            @Override
            public void member(Member member, InputStream content) throws IOException {
                Series series = list(member, true);
                int place = series == null ? 0 : seen.merge(series, 1, Integer::sum);
                if (series != null && place * archives <= MAX_SERIES_MEMBERS && seen.size() <= MAX_SERIES) {
                    int bytes = topBytes(Math.max(place, seen.size()) * archives);
                    unpackedBytes += reader.read(member, true, content, bytes, series);
                }
                // The next member lies behind all of this one.
                long allowedBytes = Math.max(0, MAX_UNPACKED_BYTES / archives - unpackedBytes);
                unpackedBytes += IOUtils.skip(content, allowedBytes);
                if (unpackedBytes >= MAX_UNPACKED_BYTES / archives || ++listed >= MAX_LISTED_MEMBERS / archives)
                    throw new SeenEnough();
            }
        });
    }

    /// Adds a file to its series, unless it is hidden.
    private @Nullable Series list(Member member, boolean archived) {
        FilePath path = FilePath.of(member, archived);
        if (path.name().startsWith(".")) return null;
        Series series = seriesByName.computeIfAbsent(path.series(), _ -> new Series());
        series.paths.add(path);
        return series;
    }

    private static int topBytes(int files) {
        return Math.clamp(SERIES_BYTES / files, MIN_TOP_BYTES, MAX_TOP_BYTES);
    }

    /// Up to `count` items at even steps, with the first and the last, since layouts change over time.
    private static <T> List<T> spread(List<T> items, int count) {
        if (items.size() <= count) return items;
        return IntStream.range(0, count)
                .mapToObj(i -> items.get((int) (i * (items.size() - 1L) / (count - 1))))
                .toList();
    }

    private void walk(Input input, MemberReader visitor) throws IOException {
        try {
            new InputWalker(router, visitor, _ -> {}).walk(input);
        } catch (SeenEnough _) {
            problems.add(
                    "Only the start of " + nameOf(input.location()) + " was read. It may hold other kinds of files.");
        } catch (DamagedInputException e) {
            note(input.location(), requireNonNull(e.getMessage()));
        }
    }

    private interface MemberReader extends InputWalker.Visitor {
        @Override
        default void unreadable(Member member, String reason) {}

        @Override
        default void unmatched(byte[] path) {}
    }

    /// Ends the walk through an archive.
    private static final class SeenEnough extends RuntimeException {}
}
