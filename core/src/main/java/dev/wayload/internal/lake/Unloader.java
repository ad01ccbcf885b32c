package dev.wayload.internal.lake;

import dev.wayload.LakeStatus;
import dev.wayload.LoadListener;
import dev.wayload.UsageException;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/// Takes inputs out of a lake again.
public final class Unloader {
    private Unloader() {}

    public static List<LakeStatus.LoadedInput> unload(Path lake, List<String> arguments, LoadListener listener)
            throws IOException {
        Catalog.open(lake).close(); // a mistyped path must not become a lake
        try (LakeWriter writer = LakeWriter.open(lake, listener::waiting);
                Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            InputRecords records = writer.catalog().inputs();
            List<LakeStatus.LoadedInput> loaded =
                    Snapshot.read(writer.catalog()).status().inputs();
            List<Ledger.Sighting> sightings = records.sightings("WHERE NOT superseded");
            Set<Integer> ids = new TreeSet<>();
            for (String argument : arguments) ids.addAll(named(argument, loaded, sightings));
            writer.commit(List.of(), ids, workers, () -> {
                for (int id : ids) records.remove(id);
            });
            return loaded.stream().filter(input -> ids.contains(input.id())).toList();
        }
    }

    /// A path goes before a number, since folders are often named by digits.
    private static Set<Integer> named(
            String argument, List<LakeStatus.LoadedInput> loaded, List<Ledger.Sighting> sightings) {
        if (argument.isEmpty()) throw new UsageException("An input's name cannot be empty.");
        Predicate<String> matches = InputFinder.locationsNamedBy(argument);
        Set<Integer> ids = new TreeSet<>();
        for (Ledger.Sighting sighting : sightings) if (matches.test(sighting.location())) ids.add(sighting.inputId());
        if (!ids.isEmpty()) return ids;
        for (LakeStatus.LoadedInput input : loaded) {
            if (matches.test(input.name()) || argument.equals(Integer.toString(input.id()))) ids.add(input.id());
        }
        if (!ids.isEmpty()) return ids;
        throw new UsageException(
                "No loaded input is called " + argument + ". 'wayload status' lists their names and numbers.");
    }
}
