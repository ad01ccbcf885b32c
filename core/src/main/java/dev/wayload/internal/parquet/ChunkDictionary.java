package dev.wayload.internal.parquet;

/// Renumbers a column's codes for one column chunk, whose dictionary holds only the values that occur in it.
final class ChunkDictionary {
    /// For each code, its place in the chunk's dictionary plus one; 0 if it has none.
    private final int[] chunkPlaces;
    /// The same, but only for the codes met in the current page, so that one look-up also finds its distinct values.
    private final int[] pagePlaces;

    private final int[] chunkCodes;
    private final int[] pageCodes;
    private int size;
    private int pageCodeCount;

    ChunkDictionary(int entries) {
        chunkPlaces = new int[entries + 1];
        pagePlaces = new int[entries + 1];
        chunkCodes = new int[entries];
        pageCodes = new int[entries];
    }

    /// Replaces a page's codes, none of which is NULL, by their places in the dictionary.
    void translate(int[] codes, int count) {
        for (int i = 0; i < pageCodeCount; i++) pagePlaces[pageCodes[i]] = 0;
        pageCodeCount = 0;
        for (int i = 0; i < count; i++) {
            int place = pagePlaces[codes[i]];
            codes[i] = (place != 0 ? place : meet(codes[i])) - 1;
        }
    }

    private int meet(int code) {
        if (chunkPlaces[code] == 0) {
            chunkCodes[size] = code;
            chunkPlaces[code] = ++size;
        }
        pageCodes[pageCodeCount++] = code;
        pagePlaces[code] = chunkPlaces[code];
        return pagePlaces[code];
    }

    /// The whole bytes that every place so far fits in, as bits.
    int bitWidth() {
        return size <= 1 << 8 ? 8 : size <= 1 << 16 ? 16 : 24;
    }

    int size() {
        return size;
    }

    int[] chunkCodes() {
        return chunkCodes;
    }

    int[] pageCodes() {
        return pageCodes;
    }

    int pageCodeCount() {
        return pageCodeCount;
    }

    void clear() {
        for (int i = 0; i < size; i++) chunkPlaces[chunkCodes[i]] = 0;
        size = 0;
    }
}
