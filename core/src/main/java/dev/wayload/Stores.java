package dev.wayload;

import dev.wayload.internal.lake.LakeStore;
import dev.wayload.internal.store.Store;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Tells from a target's address what kind it is.
final class Stores {
    private static final Pattern SERVER = Pattern.compile("(?is)([a-z]+)\\+https?://.*");

    private Stores() {}

    /// An address may hold a password, so no message here repeats it.
    static Store at(String target) {
        if (!target.contains("://")) return new LakeStore(lakeFolder(target));
        Matcher server = SERVER.matcher(target);
        List<String> known = new ArrayList<>();
        for (Store.Provider provider : ServiceLoader.load(Store.Provider.class, Stores.class.getClassLoader())) {
            if (server.matches() && provider.schemes().contains(server.group(1).toLowerCase(Locale.ROOT)))
                return provider.at(target);
            for (String scheme : provider.schemes()) known.add(scheme + "+http(s)://");
        }
        throw new UsageException(
                known.isEmpty()
                        ? "A server as the target needs its module, wayload-clickhouse or wayload-elasticsearch, on the class path."
                        : "A target is a folder, or an address that starts with one of " + String.join(", ", known)
                                + ".");
    }

    static Path lakeFolder(String target) {
        if (target.isEmpty() || target.contains("://"))
            throw new UsageException("This needs a lake, which is a folder.");
        return Path.of(target).toAbsolutePath().normalize();
    }
}
