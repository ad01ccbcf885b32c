package dev.wayload.internal.guess;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.guess.NameParts.Part;
import dev.wayload.internal.recipe.PathPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A table's `files` pattern, with a column for each capture.
///
/// @param exclusive false if it also matches files that hold something else
record FilesGuess(String pattern, List<ColumnGuess> captures, boolean exclusive) {
    private static final Pattern KEYED_FOLDER = Pattern.compile("([A-Za-z]\\w{0,40})=.+");
    private static final int MAX_LISTED_NAMES = 20;

    /// Takes the most general pattern that matches all `paths` and none of the `others`.
    ///
    /// @param names those of the table's columns so far
    static FilesGuess of(List<FilePath> paths, List<FilePath> others, UniqueNames names) {
        String suffix = choice(paths.stream().map(FilePath::suffix).toList());
        if (suffix.equals("*")) return new FilesGuess("*", List.of(), others.isEmpty());
        Builder builder = new Builder(paths, names);
        String folders = builder.folders();
        String stem = builder.stem();
        List<String> candidates = new ArrayList<>();
        // A name without numbers may get some in the next delivery.
        if (NameParts.isLiteral(stem)) candidates.add(folders + stem + "*" + suffix);
        candidates.add(folders + stem + suffix);
        String parent = sharedParent(paths);
        if (folders.isEmpty() && !parent.isEmpty()) candidates.add(parent + "/" + stem + suffix);
        candidates.add(folders + choice(paths.stream().map(FilePath::stem).toList()) + suffix);
        candidates.add("*" + suffix);
        List<PathPattern> fitting = candidates.stream()
                .map(PathPattern::new)
                .filter(pattern -> paths.stream().allMatch(path -> path.captured(pattern) != null))
                .toList();
        Optional<PathPattern> exclusive = fitting.stream()
                .filter(pattern -> others.stream().allMatch(path -> path.captured(pattern) == null))
                .findFirst();
        PathPattern chosen = exclusive.orElse(fitting.getFirst());
        return new FilesGuess(chosen.toString(), columns(chosen, paths), exclusive.isPresent());
    }

    /// The types go by what the pattern really captures, which an odd name can shift.
    private static List<ColumnGuess> columns(PathPattern pattern, List<FilePath> paths) {
        List<FieldSample> fields =
                pattern.captures().stream().map(FieldSample::named).toList();
        for (FilePath path : paths) {
            List<String> texts = requireNonNull(path.captured(pattern));
            for (int i = 0; i < texts.size(); i++) fields.get(i).add(texts.get(i), true);
        }
        return fields.stream()
                .map(field -> new ColumnGuess(field.name(), null, typeOf(List.copyOf(field.values)), field, true))
                .toList();
    }

    private static TypeGuess typeOf(List<String> texts) {
        if (texts.isEmpty()) return TypeGuess.TEXT;
        TypeGuess time = TimeGuesser.written(texts, texts.getFirst().matches("(19|20)\\d{6}"));
        if (time == null && texts.stream().allMatch(text -> text.matches("[1-9]\\d*"))) time = TimeGuesser.epoch(texts);
        return time == null || time.doubtful() ? TypeGuess.TEXT : time;
    }

    /// A pattern for any of `texts`.
    private static String choice(List<String> texts) {
        List<String> distinct = texts.stream().distinct().toList();
        if (distinct.size() > MAX_LISTED_NAMES || !distinct.stream().allMatch(NameParts::isLiteral)) return "*";
        if (distinct.size() == 1) return distinct.getFirst();
        return distinct.stream().anyMatch(text -> text.contains(",")) ? "*" : "{" + String.join(",", distinct) + "}";
    }

    /// The name of the folder that holds all `paths`; empty if there is none that a pattern can spell.
    static String sharedParent(List<FilePath> paths) {
        List<String> parents = paths.stream()
                .map(path -> path.folders().isEmpty() ? "" : path.folders().getLast())
                .distinct()
                .toList();
        String parent = parents.getFirst();
        return parents.size() == 1 && NameParts.isLiteral(parent) ? parent : "";
    }

    /// Spells the parts of the paths, with captures where they tell something.
    private record Builder(List<FilePath> paths, UniqueNames names) {
        /// From the highest folder that tells something; none if the files lie at different depths.
        String folders() {
            List<List<String>> folders = paths.stream().map(FilePath::folders).toList();
            if (folders.stream().map(List::size).distinct().count() > 1) return "";
            StringBuilder pattern = new StringBuilder();
            for (int depth = 0; depth < folders.getFirst().size(); depth++) {
                int level = depth;
                Part part =
                        new Part(folders.stream().map(each -> each.get(level)).toList());
                // The start of an archive may show only the first of its days or vehicles.
                boolean tells = part.varies() || (paths.getFirst().archived() && part.hasDigits());
                if (tells) pattern.append(folder(part)).append('/');
                else if (!pattern.isEmpty()) pattern.append("*/");
            }
            return pattern.toString();
        }

        private String folder(Part part) {
            Matcher keyed = KEYED_FOLDER.matcher(part.texts().getFirst());
            if (keyed.matches() && part.texts().stream().allMatch(text -> text.startsWith(keyed.group(1) + "=")))
                return keyed.group(1) + "={" + names.claim(keyed.group(1)) + "}";
            return capture("folder", part);
        }

        String stem() {
            StringBuilder pattern = new StringBuilder();
            for (Part part : NameParts.of(paths.stream().map(FilePath::stem).toList())) {
                if (part.isFixed()) pattern.append(part.texts().getFirst());
                else if (part.texts().contains("")
                        || (!part.varies() && typeOf(part.texts()).is(Kind.STRING))) pattern.append('*');
                else pattern.append(capture("file", part));
            }
            return pattern.toString();
        }

        private String capture(String place, Part part) {
            String meaning = switch (typeOf(part.texts()).type().kind()) {
                case DATE -> "_date";
                case TIMESTAMP -> "_time";
                default ->
                    part.texts().stream().allMatch(text -> text.matches("(19|20)\\d\\d-(0\\d|1[0-2])"))
                            ? "_month"
                            : place.equals("file") ? "_part" : "";
            };
            return "{" + names.claim(place + meaning) + "}";
        }
    }
}
