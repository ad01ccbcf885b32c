package dev.wayload.internal.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.wayload.WayloadException;
import dev.wayload.internal.ledger.Ledger;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// One entry of the journal: changes that count as one, in the order of these fields. It is stored as JSON, so the
/// names here and in the records below are a stored format.
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public final class Entry {
    public static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    static final int FORMAT_VERSION = 1;

    public record StoredRecipe(int version, String name, String yaml, Map<String, String> settings) {}

    public record Seen(String recipe, Ledger.Sighting sighting) {}

    public int format = FORMAT_VERSION;

    /// The command that wrote it, which holds the lock unless it `releases` it.
    public String writer = "";

    public boolean releases;

    /// The highest number that an input or an edition has had.
    public int lastInput;

    public List<StoredRecipe> recipes = new ArrayList<>();

    /// The numbers of inputs and of editions.
    public List<Integer> removed = new ArrayList<>();

    public List<StoredInput> inputs = new ArrayList<>();
    public List<Seen> sightings = new ArrayList<>();
    public List<Upload> uploads = new ArrayList<>();

    /// The uploads that are over.
    public List<Long> ended = new ArrayList<>();

    public List<ServerRegisters.Addition> registered = new ArrayList<>();
    public List<StoredShare> shares = new ArrayList<>();
    public List<Edition> editions = new ArrayList<>();

    /// The keys of the shares that have been erased.
    public List<String> forgotten = new ArrayList<>();

    static Entry of(Upload upload) {
        Entry entry = new Entry();
        entry.uploads.add(upload);
        return entry;
    }

    static Entry parse(String json) throws IOException {
        try {
            JsonNode tree = JSON.readTree(json);
            int format = tree.required("format").asInt();
            if (format <= FORMAT_VERSION) return JSON.treeToValue(tree, Entry.class);
            throw new WayloadException("The target's ledger has format " + format + ", and this Wayload reads up to "
                    + FORMAT_VERSION + ". Use a newer Wayload.");
        } catch (JacksonException e) {
            throw new IOException("its ledger has an entry that cannot be read", e);
        }
    }
}
