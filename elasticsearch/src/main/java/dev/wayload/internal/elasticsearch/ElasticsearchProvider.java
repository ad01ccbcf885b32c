package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.server.Address;
import dev.wayload.internal.server.ServerStore;
import dev.wayload.internal.store.Store;
import java.util.List;

/// Brings the addresses `elasticsearch+http(s)://` and `opensearch+http(s)://`.
public final class ElasticsearchProvider implements Store.Provider {
    @Override
    public List<String> schemes() {
        return List.of("elasticsearch", "opensearch");
    }

    @Override
    public Store at(String text) {
        Address address = Address.parse(text, Tuning.OPTIONS);
        return new ServerStore(address, new ElasticsearchServer(address));
    }
}
