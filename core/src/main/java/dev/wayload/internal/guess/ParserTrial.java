package dev.wayload.internal.guess;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/// Asks the parser of a run whether a type takes some values, so that a guess cannot disagree with it.
final class ParserTrial {
    private final CellParser parser;

    ParserTrial(TypeGuess guess) {
        CellGrid grid = new CellGrid(1);
        grid.addRow();
        ColumnRecipe column = new ColumnRecipe(
                "trial",
                guess.type(),
                new ColumnRecipe.Computed(),
                guess.format(),
                null,
                false,
                List.of(),
                null,
                false,
                Integer.MAX_VALUE);
        parser = new CellParser(column, grid.column(0));
    }

    static boolean takesAll(TypeGuess guess, Collection<String> values) {
        return values.stream().allMatch(new ParserTrial(guess)::takes);
    }

    /// Whether CSV's reader takes this word for NULL, in a column that holds no text.
    static boolean isMissing(String word) {
        ParserTrial trial = new ParserTrial(TypeGuess.of(Kind.BOOL));
        return trial.parser.putLoose(0, padded(word), 0, word.getBytes(UTF_8).length) && !trial.takes(word);
    }

    boolean takes(String value) {
        byte[] text = padded(value);
        return parser.put(0, text, 0, text.length - Document.PADDING, 1);
    }

    private static byte[] padded(String value) {
        byte[] text = value.getBytes(UTF_8);
        return Arrays.copyOf(text, text.length + Document.PADDING);
    }
}
