package dev.wayload.internal.format;

import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.Spelling;
import dev.wayload.internal.recipe.TableRecipe;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Which of a file's named fields fill which columns. Names match whatever their case and whatever spaces, dashes,
/// dots and underscores they have; an exact match wins.
///
/// @param fieldsOfColumn for each column of the record's [Scope], its fields in the order of its spellings
/// @param unnamed the fields that no column takes
/// @param problem why no record of the file can be read, if that is so
public record FieldMatch(
        int[][] fieldsOfColumn,
        Set<String> unnamed,
        @Nullable String problem) {
    /// The table's columns that come from a record, as its [Scope] orders them.
    public static List<ColumnRecipe> recordColumns(TableRecipe table) {
        return table.columns().stream()
                .filter(column -> column.source() instanceof ColumnRecipe.FromField)
                .toList();
    }

    public static List<String> spellings(ColumnRecipe column) {
        return ((ColumnRecipe.FromField) column.source()).names();
    }

    /// What is left of a name when spellings are compared. Some programs write their header as a comment, after `#`.
    public static String fold(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        StringBuilder folded = new StringBuilder(composed.length());
        for (int i = composed.startsWith("#") ? 1 : 0; i < composed.length(); i++) {
            char next = composed.charAt(i);
            if (next > ' ' && "_-./\"\u00A0\uFEFF".indexOf(next) < 0) folded.append(Character.toLowerCase(next));
        }
        return folded.isEmpty() ? name.strip() : folded.toString();
    }

    public static FieldMatch of(List<ColumnRecipe> columns, List<String> fields) {
        Set<String> exact = new HashSet<>();
        for (ColumnRecipe column : columns) exact.addAll(spellings(column));
        Map<String, List<Integer>> byFolded = new HashMap<>();
        for (int field = 0; field < fields.size(); field++) {
            byFolded.computeIfAbsent(fold(fields.get(field)), _ -> new ArrayList<>())
                    .add(field);
        }
        int[][] fieldsOfColumn = new int[columns.size()][];
        Set<String> unnamed = new LinkedHashSet<>(fields);
        String problem = null;
        boolean any = columns.isEmpty();
        for (int column = 0; column < columns.size(); column++) {
            ColumnRecipe recipe = columns.get(column);
            List<String> spellings = spellings(recipe);
            Set<Integer> found = new LinkedHashSet<>();
            for (String spelling : spellings) {
                List<Integer> alike = new ArrayList<>(byFolded.getOrDefault(fold(spelling), List.of()));
                boolean hasExact =
                        alike.stream().anyMatch(field -> fields.get(field).equals(spelling));
                alike.removeIf(field ->
                        !fields.get(field).equals(spelling) && (hasExact || exact.contains(fields.get(field))));
                if (alike.size() > 1) {
                    problem = "The fields '" + fields.get(alike.get(0)) + "' and '" + fields.get(alike.get(1))
                            + "' could both be " + recipe.name() + ". Rename one, or spell the right one in from:.";
                }
                found.addAll(alike);
            }
            if (found.isEmpty() && recipe.required()) {
                problem = "It has no field for " + recipe.name() + ", which is required. "
                        + Spelling.suggest(spellings.getFirst(), fields.subList(0, Math.min(fields.size(), 50)));
            }
            any |= !found.isEmpty();
            fieldsOfColumn[column] = found.stream().mapToInt(Integer::intValue).toArray();
            for (int field : found) unnamed.remove(fields.get(field));
        }
        unnamed.remove("");
        return new FieldMatch(fieldsOfColumn, unnamed, any ? problem : "It has none of the table's fields.");
    }
}
