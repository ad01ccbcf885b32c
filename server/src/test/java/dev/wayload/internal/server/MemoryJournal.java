package dev.wayload.internal.server;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/// A journal that tests can look into and damage.
final class MemoryJournal implements Journal {
    final NavigableMap<Long, String> entries = new TreeMap<>();
    final Map<String, byte[]> blobs = new HashMap<>();
    int entriesRead;

    /// Whether the next offer is stored and then fails, as when a server's reply is lost for good.
    boolean losesNextReply;

    @Override
    public void create() {}

    @Override
    public synchronized long last() {
        return entries.isEmpty() ? 0 : entries.lastKey();
    }

    @Override
    public synchronized List<String> read(long number) {
        List<String> found = new ArrayList<>();
        for (long next = number; entries.containsKey(next); next++) found.add(entries.get(next));
        entriesRead += found.size();
        return found;
    }

    @Override
    public synchronized void offer(long number, String entry) throws IOException {
        entries.putIfAbsent(number, entry);
        if (!losesNextReply) return;
        losesNextReply = false;
        throw new IOException("the reply is lost");
    }

    @Override
    public synchronized void put(String key, byte[] blob) {
        blobs.put(key, blob);
    }

    @Override
    public synchronized Map<String, byte[]> get(Collection<String> keys) {
        Map<String, byte[]> found = new HashMap<>(blobs);
        found.keySet().retainAll(keys);
        return found;
    }
}
