package dev.wayload.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/// Rows of text in aligned columns.
final class TextTable {
    private final List<Boolean> alignRight = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>(List.of(new ArrayList<>()));

    TextTable left(String... headings) {
        return columns(false, headings);
    }

    TextTable right(String... headings) {
        return columns(true, headings);
    }

    private TextTable columns(boolean right, String[] headings) {
        for (String heading : headings) {
            alignRight.add(right);
            rows.getFirst().add(oneLine(heading));
        }
        return this;
    }

    void add(List<String> cells) {
        List<String> row = new ArrayList<>(cells.size());
        for (String cell : cells) row.add(oneLine(cell));
        rows.add(row);
    }

    int size() {
        return rows.size() - 1;
    }

    private static String oneLine(String text) {
        return Text.printable(text).replace("\n", "\\n");
    }

    void print(PrintWriter out) {
        int[] widths = new int[alignRight.size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++)
                widths[column] = Math.max(widths[column], width(row.get(column)));
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                int padding = widths[column] - width(cell);
                boolean right = alignRight.get(column);
                line.repeat(' ', right ? padding : 0).append(cell).repeat(' ', right ? 2 : padding + 2);
            }
            out.println(line.toString().stripTrailing());
        }
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}
