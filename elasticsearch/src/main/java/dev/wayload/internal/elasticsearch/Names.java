package dev.wayload.internal.elasticsearch;

import dev.wayload.UsageException;
import dev.wayload.internal.server.Upload;
import java.util.Locale;

/// The names that a target uses in the server. No prefix, table or value holds an `@`, so those with one are ours
/// alone.
record Names(String prefix) {
    Names {
        if (!prefix.matches("[a-z0-9][a-z0-9_.-]*")) {
            throw new UsageException("The address's prefix starts the names of indices, so it has no capital letters"
                    + " and starts with a letter or digit.");
        }
    }

    String ledger() {
        return prefix + "@ledger";
    }

    /// What users query. The table's template has this name too.
    String alias(String table) {
        return index(table.toLowerCase(Locale.ROOT));
    }

    String index(String rest) {
        return prefix + "-" + rest;
    }

    /// The name to try in the `attempt`th place, counted from 1, where the wanted one is taken.
    static String alternative(String index, int attempt) {
        return attempt == 1 ? index : index + "@" + attempt;
    }

    /// Matches the target's indices of rows, and maybe others.
    String candidates() {
        return index("*");
    }

    /// What the aliases of all uploads start with.
    String gates() {
        return prefix + "@upload-";
    }

    String gates(Upload upload) {
        return gates() + upload.number() + "-";
    }
}
