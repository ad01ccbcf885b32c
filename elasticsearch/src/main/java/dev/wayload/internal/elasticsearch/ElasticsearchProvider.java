package dev.wayload.internal.elasticsearch;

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
