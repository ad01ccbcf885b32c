package dev.wayload.internal.lake;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/// The files that one commit adds and removes.
final class FileChanges {
    private final List<StagedFile> added = new ArrayList<>();
    private final Map<String, DataFile> removed = new TreeMap<>();

    void add(List<StagedFile> files) {
        added.addAll(files);
    }

    void remove(DataFile file) {
        removed.put(file.path(), file);
    }

    boolean removes(DataFile file) {
        return removed.containsKey(file.path());
    }

    List<StagedFile> added() {
        return added;
    }

    List<DataFile> added(String table) {
        return added.stream()
                .map(staged -> staged.file)
                .filter(file -> file.table().equals(table))
                .toList();
    }

    List<DataFile> removed(String table) {
        return removed.values().stream()
                .filter(file -> file.table().equals(table))
                .toList();
    }

    Set<String> removedPaths() {
        return removed.keySet();
    }
}
