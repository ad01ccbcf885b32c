package dev.wayload.internal.guess;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// Cuts file names into the parts that they share and those that vary.
final class NameParts {
    private static final Pattern TOKEN = Pattern.compile(FilePath.DIGITS.pattern() + "|\\p{L}+|.", Pattern.DOTALL);

    /// One place in the names, with what each has there.
    record Part(List<String> texts) {
        boolean varies() {
            return texts.stream().anyMatch(text -> !text.equals(texts.getFirst()));
        }

        /// A number is never fixed: the next file will have another.
        boolean isFixed() {
            return !varies() && isLiteral(texts.getFirst()) && !hasDigits();
        }

        boolean hasDigits() {
            return FilePath.DIGITS.matcher(texts.getFirst()).find();
        }

        private Part followedBy(Part next) {
            return new Part(IntStream.range(0, texts.size())
                    .mapToObj(i -> texts.get(i) + next.texts.get(i))
                    .toList());
        }
    }

    private NameParts() {}

    /// Whether a pattern takes `text` for itself.
    static boolean isLiteral(String text) {
        return text.chars().noneMatch(character -> "*{}".indexOf(character) >= 0);
    }

    /// Fixed and varying parts take turns.
    static List<Part> of(List<String> names) {
        List<List<String>> tokens = names.stream()
                .map(name ->
                        TOKEN.matcher(name).results().map(MatchResult::group).toList())
                .toList();
        IntSummaryStatistics lengths = tokens.stream().mapToInt(List::size).summaryStatistics();
        List<Part> parts = lengths.getMin() == lengths.getMax()
                ? IntStream.range(0, lengths.getMin())
                        .mapToObj(place -> part(tokens, name -> name.get(place)))
                        .toList()
                : aroundMiddle(tokens, lengths.getMin());
        List<Part> merged = new ArrayList<>();
        for (Part part : parts) {
            boolean alike = !merged.isEmpty() && merged.getLast().isFixed() == part.isFixed();
            merged.add(alike ? merged.removeLast().followedBy(part) : part);
        }
        return merged;
    }

    /// Names of different builds can share a start and an end.
    private static List<Part> aroundMiddle(List<List<String>> tokens, int shortest) {
        int start = fixedTokens(tokens, shortest);
        int end = fixedTokens(tokens.stream().map(List::reversed).toList(), shortest - start);
        return List.of(
                part(tokens, name -> String.join("", name.subList(0, start))),
                part(tokens, name -> String.join("", name.subList(start, name.size() - end))),
                part(tokens, name -> String.join("", name.subList(name.size() - end, name.size()))));
    }

    private static int fixedTokens(List<List<String>> tokens, int most) {
        return (int) IntStream.range(0, most)
                .takeWhile(place -> part(tokens, name -> name.get(place)).isFixed())
                .count();
    }

    private static Part part(List<List<String>> tokens, Function<List<String>, String> piece) {
        return new Part(tokens.stream().map(piece).toList());
    }
}
