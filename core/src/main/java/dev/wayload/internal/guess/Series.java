package dev.wayload.internal.guess;

import dev.wayload.internal.format.json.JsonTree;
import dev.wayload.internal.format.json.JsonTree.Items;
import dev.wayload.internal.format.json.JsonTree.Members;
import dev.wayload.internal.format.json.JsonTree.Node;
import dev.wayload.internal.input.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Files whose names differ only in their numbers. They fill one table, even if their fields change over time.
final class Series {
    /// All that were listed, whether sampled or not.
    final List<FilePath> paths = new ArrayList<>();
    /// Why a file was not sampled, or only in part, by its name.
    final Map<String, String> problems = new LinkedHashMap<>();

    private final Map<TableSample, String> nameOfSample = new LinkedHashMap<>();
    /// Where JSON's records are is decided over all files, since one may be an empty reply or an error.
    private final List<List<Node>> jsonFiles = new ArrayList<>();

    void add(Member member, TableSample sample) {
        nameOfSample.put(sample, member.name());
    }

    void addJson(Member member, JsonTree.Top top) {
        if (top.values().stream().noneMatch(value -> value instanceof Members || value instanceof Items)) {
            problems.put(member.name(), "It holds no JSON object or array.");
            return;
        }
        jsonFiles.add(top.values());
        if (top.brokenLine() > 0)
            problems.put(
                    member.name(), "Its JSON is broken on line " + top.brokenLine() + ", so fields may be missed.");
    }

    /// What the files hold together, or null if that is nothing. Call it once.
    @Nullable
    TableSample sample() {
        if (jsonFiles.size() > nameOfSample.size()) return withPaths(JsonFields.of(jsonFiles));
        TableSample usual = Frequencies.commonest(nameOfSample.keySet(), TableSample::reading);
        if (usual == null) return null;
        nameOfSample.forEach((sample, name) -> {
            if (!sample.reading().equals(usual.reading()))
                problems.put(name, "Its header or format differs from that of the files with names like it.");
            else if (!sample.equals(usual)) usual.absorb(sample);
        });
        return withPaths(usual);
    }

    private @Nullable TableSample withPaths(TableSample sample) {
        sample.paths.addAll(paths);
        return sample.fields().isEmpty() ? null : sample;
    }
}
