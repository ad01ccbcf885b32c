package dev.wayload.internal.format.csv;

/// Where the fields of a few records start and end. A record is scanned into the place after those that were kept.
public final class Fields {
    private final int width;
    private final int[] bounds;
    private int records;
    private int next;
    private int limit;
    private int extraFields;
    private int lastFilledExtra;
    private boolean broken;

    /// @param width the fields of a record whose places are kept
    public Fields(int width, int capacity) {
        this.width = width;
        bounds = new int[2 * width * capacity];
    }

    void begin() {
        next = 2 * width * records;
        limit = next + 2 * width;
        extraFields = 0;
        lastFilledExtra = 0;
        broken = false;
    }

    /// @param start negative, as the complement of its opening quote's place, for a field that needs unquoting
    void add(int start, int end) {
        if (next == limit) {
            addExtra(start, end);
            return;
        }
        bounds[next] = start;
        bounds[next + 1] = end;
        next += 2;
    }

    /// Takes a whole record, whose fields but the last end at `ends[first]` and on.
    void setAll(int start, int[] ends, int first, int lastEnd) {
        begin();
        for (int field = 0, at = next; field < width; field++, at += 2) {
            bounds[at] = start;
            bounds[at + 1] = ends[first + field];
            start = ends[first + field] + 1;
        }
        bounds[limit - 1] = lastEnd;
        next = limit;
    }

    private void addExtra(int start, int end) {
        extraFields++;
        if (!isEmpty(start, end)) lastFilledExtra = extraFields;
    }

    private static boolean isEmpty(int start, int end) {
        return end == start || end == ~start + 1;
    }

    void markBroken() {
        broken = true;
    }

    /// Whether the record just scanned has a quote that is not closed as it should be.
    public boolean isBroken() {
        return broken;
    }

    /// The fields of the record just scanned.
    public int count() {
        return width - (limit - next) / 2 + extraFields;
    }

    /// The same without empty ones at its end.
    public int filled() {
        if (lastFilledExtra > 0) return width + lastFilledExtra;
        int at = next;
        while (at > limit - 2 * width && isEmpty(bounds[at - 2], bounds[at - 1])) at -= 2;
        return width - (limit - at) / 2;
    }

    void keep() {
        records++;
    }

    void clear() {
        records = 0;
    }

    int records() {
        return records;
    }

    int width() {
        return width;
    }

    public int start(int record, int field) {
        return bounds[2 * (record * width + field)];
    }

    public int end(int record, int field) {
        return bounds[2 * (record * width + field) + 1];
    }
}
