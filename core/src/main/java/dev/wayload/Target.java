package dev.wayload;

import dev.wayload.internal.load.KeyAudit;
import dev.wayload.internal.store.Store;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/// Where loaded rows live: a [Lake], or a server. Nothing stays open between calls.
public class Target {
    private final String address;

    Target(String address) {
        this.address = address;
    }

    /// What is committed, also while a run is writing.
    public final TargetStatus status() {
        return using("read", Store::status);
    }

    /// Checks every input's rows against its counts. In a lake it also checks every file against its checksum, and that
    /// no other file lies in a table's folder.
    public final Verification verify() {
        return using("read", Store::verify);
    }

    /// As [#verify()], and also reads inputs to find the keys whose newest row a keyed table lacks. Records that a run
    /// would filter or reject are passed over.
    ///
    /// @param against files, folders or globs
    /// @param gaps is told of each such key, in order
    /// @throws UsageException if no table has a key
    public final Verification verify(List<String> against, Consumer<KeyGap> gaps) {
        return using("read", store -> {
            List<String> lacking = KeyAudit.check(store, against, gaps);
            Verification own = store.verify();
            return new Verification(
                    own.files(),
                    own.rows(),
                    own.inputs(),
                    Stream.concat(own.problems().stream(), lacking.stream()).toList());
        });
    }

    /// Removes inputs with their rows and rejects, all in one commit, and returns them.
    ///
    /// @param inputs paths or globs under which they were seen, folders around them, or their numbers
    /// @throws UsageException if one of them names no loaded input
    public final List<TargetStatus.LoadedInput> unload(List<String> inputs, LoadListener listener) {
        return using("write to", store -> store.unload(inputs, listener));
    }

    interface Use<T> {
        T apply(Store store) throws IOException;
    }

    final <T> T using(String verb, Use<T> use) {
        Store store = Stores.at(address);
        return Failures.explained(verb, store.name(), () -> {
            try (store) {
                return use.apply(store);
            }
        });
    }
}
