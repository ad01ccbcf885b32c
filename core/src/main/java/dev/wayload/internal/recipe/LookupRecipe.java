package dev.wayload.internal.recipe;

import java.util.List;

/// A small table that steps and queries join. It is read anew by every command that uses it.
///
/// @param source an absolute path or an http(s) address; empty if the lookup is switched off
/// @param table how it is read
/// @param urlTable whether ClickHouse gets a table that reads the address
public record LookupRecipe(String source, List<String> key, TableRecipe table, boolean urlTable) {
    public String name() {
        return table.name();
    }

    public boolean isOn() {
        return !source.isEmpty();
    }

    public static boolean isAddress(String source) {
        return source.matches("(?is)https?://.*");
    }
}
