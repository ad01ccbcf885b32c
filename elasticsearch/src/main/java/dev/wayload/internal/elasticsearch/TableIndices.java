package dev.wayload.internal.elasticsearch;

import dev.wayload.UsageException;
import dev.wayload.internal.recipe.IndexPattern;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// One table's indices during a run. It checks those that exist, and creates others as rows ask for them.
final class TableIndices {
    private final Connection connection;
    private final Names names;
    private final OwnIndices own;
    private final Template template;
    private final String alias;
    private final Set<String> reserved;

    /// The table's indices that fit the recipe.
    private final Set<String> fitting = new TreeSet<>();

    /// Those that this run has created.
    private final Set<String> created = new HashSet<>();

    /// The index for each name that the pattern has given.
    private final Map<String, String> resolved = new HashMap<>();

    /// @param reserved the aliases of the recipe's tables, whether they exist yet or not
    TableIndices(OwnIndices own, Template template, Set<String> reserved) {
        this.own = own;
        this.template = template;
        this.reserved = reserved;
        connection = own.connection();
        names = own.names();
        alias = names.alias(table().name());
    }

    Table table() {
        return template.table();
    }

    /// Checks what exists, and adds the fields that the recipe has gained.
    ///
    /// @param known whether the ledger has ever written to the table
    /// @param reload whether rows may move out of an index that no longer fits
    void prepare(boolean known, boolean reload) throws IOException {
        List<String> existing = own.of(List.of(table().name()));
        if (existing.isEmpty()) requireFree(alias, own.mappings(alias));
        for (String index : existing) {
            Documents documents = new Documents(connection, index);
            if (!known && !documents.countByInput().isEmpty()) {
                throw new UsageException("The index " + index + " has rows that the ledger " + names.ledger()
                        + " does not know; restore the ledger, delete the index, or use another prefix.");
            }
            JsonNode mappings = own.mappings(index).getOrDefault(index, Json.object());
            String mismatch = template.mapping().mismatchWith(mappings);
            if (mismatch == null) extend(index, mappings);
            else if (documents.isEmpty()) own.drop(index);
            else if (!reload) {
                throw new UsageException("The index " + index + " " + mismatch
                        + "; add --reload to load all its inputs into a new index, or use another prefix.");
            }
        }
        IndexPattern pattern = table().options().index();
        if (pattern.values().isEmpty()) resolve(names.index(pattern.written()));
    }

    private void extend(String index, JsonNode mappings) throws IOException {
        if (table().keys() != null && mappings.has("_source")) {
            throw new UsageException(
                    "The index " + index + " does not keep its documents' _source as it is, from which the keys of "
                            + table().name() + " are read; remove the index, and that setting from its templates.");
        }
        ObjectNode missing = template.mapping().missingFrom(mappings);
        if (!missing.isEmpty())
            connection.change(Request.of("PUT", "/{}/_mapping", index).with(Json.object("properties", missing)));
        fitting.add(index);
    }

    /// The index for rows to which the pattern gives this name. It has another where Wayload uses that name for
    /// something else: an alias, another table or target, or rows of other types.
    synchronized String resolve(String wanted) throws IOException {
        String index = resolved.get(wanted);
        if (index == null) {
            index = fitting.stream()
                    .filter(name -> name.equals(wanted) || name.startsWith(wanted + "@"))
                    .findFirst()
                    .orElse(null);
        }
        for (int attempt = 1; index == null; attempt++) {
            String name = Names.alternative(wanted, attempt);
            if (!reserved.contains(name) && tryCreate(name)) index = name;
        }
        resolved.put(wanted, index);
        return index;
    }

    synchronized boolean isNew(String index) {
        return created.contains(index);
    }

    private boolean tryCreate(String index) throws IOException {
        if (own.mappings(index).isEmpty()) {
            template.store(
                    connection,
                    names,
                    Stream.concat(fitting.stream(), Stream.of(index)).toList());
            ObjectNode body = Json.object("aliases", Json.object(alias, Json.object()));
            body.putObject("mappings").set("_meta", own.mark(table().name(), index));
            connection.change(
                    Request.of("PUT", "/{}", index).with(body),
                    reply -> reply.errorType().equals("resource_already_exists_exception"));
        }
        // Whatever the reply was, the mark tells whose index has come to be.
        Map<String, JsonNode> found = own.mappings(index);
        JsonNode mappings = found.getOrDefault(index, Json.object());
        boolean ours = mappings.path("_meta")
                .path(OwnIndices.MARK)
                .equals(own.mark(table().name(), index).get(OwnIndices.MARK));
        if (ours && template.mapping().mismatchWith(mappings) == null) {
            extend(index, mappings);
            created.add(index);
            return true;
        }
        if (found.isEmpty()) throw new IOException("it does not show the index " + index + " that it has just created");
        found.values().removeIf(other -> other.path("_meta").has(OwnIndices.MARK));
        requireFree(index, found);
        return false;
    }

    private void requireFree(String name, Map<String, JsonNode> holders) {
        if (holders.isEmpty()) return;
        String mismatch =
                template.mapping().mismatchWith(holders.values().iterator().next());
        throw new UsageException("The table " + table().name() + " needs the name " + name
                + ", which belongs to an index that "
                + (holders.values().iterator().next().path("_meta").has(OwnIndices.MARK)
                        ? "holds other rows"
                        : "Wayload did not create")
                + (mismatch == null ? "" : " and that " + mismatch) + "; remove it, or use another prefix.");
    }
}
