package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.recipe.PathPattern;
import dev.wayload.internal.recipe.Recipe;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// Decides from a path which tables a file fills.
public final class MemberRouter {
    private static final byte[] MAC_FOLDER = "__MACOSX/".getBytes(US_ASCII);

    private final PathPattern[] patterns;
    private final List<String> unit;
    /// For each table, which of its captures form the unit.
    private final int[][] unitCaptures;

    public MemberRouter(Recipe recipe) {
        unit = recipe.unit();
        patterns = new PathPattern[recipe.tables().size()];
        unitCaptures = new int[patterns.length][unit.size()];
        for (int table = 0; table < patterns.length; table++) {
            patterns[table] = recipe.tables().get(table).files();
            for (int i = 0; i < unit.size(); i++)
                unitCaptures[table][i] = patterns[table].captures().indexOf(unit.get(i));
        }
    }

    /// Routes the files that match `pattern`, where there is no recipe yet.
    public MemberRouter(PathPattern pattern) {
        unit = List.of();
        patterns = new PathPattern[] {pattern};
        unitCaptures = new int[1][0];
    }

    public boolean hasUnit() {
        return !unit.isEmpty();
    }

    public @Nullable Member route(byte[] path) {
        if (isMacCompanion(path)) return null;
        int end = Compression.endWithoutSuffix(path);
        Member member = route(path, end);
        if (member != null || end == path.length) return member;
        int backedUpEnd = BackupNames.endWithoutSuffix(path);
        if (backedUpEnd > end) member = route(path, backedUpEnd);
        return member != null || backedUpEnd == path.length ? member : route(path, path.length);
    }

    private @Nullable Member route(byte[] path, int end) {
        int[] @Nullable [] spans = new int[patterns.length][];
        boolean matched = false;
        for (int table = 0; table < patterns.length; table++) {
            spans[table] = patterns[table].match(path, end);
            matched |= spans[table] != null;
        }
        return matched ? new Member(path, end, spans) : null;
    }

    /// macOS keeps a file's attributes in a second file of nearly the same name.
    static boolean isMacCompanion(byte[] path) {
        int name = path.length;
        while (name > 0 && path[name - 1] != '/') name--;
        return (name + 1 < path.length && path[name] == '.' && path[name + 1] == '_')
                || PathPattern.endsWith(path, MAC_FOLDER.length <= path.length ? MAC_FOLDER.length : 0, MAC_FOLDER);
    }

    /// The member's unit, such as `day=20240615`.
    public String unitOf(Member member) {
        int table = member.firstTable();
        int[] spans = requireNonNull(member.spans()[table]);
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < unit.size(); i++) {
            int start = spans[unitCaptures[table][i] * 2];
            text.add(unit.get(i) + "="
                    + new String(member.path(), start, spans[unitCaptures[table][i] * 2 + 1] - start, UTF_8));
        }
        return text.toString();
    }

    /// Whether two members are of the same unit; much cheaper than comparing [#unitOf].
    public boolean sameUnit(Member one, Member other) {
        int oneTable = one.firstTable();
        int otherTable = other.firstTable();
        int[] left = requireNonNull(one.spans()[oneTable]);
        int[] right = requireNonNull(other.spans()[otherTable]);
        for (int i = 0; i < unit.size(); i++) {
            int l = unitCaptures[oneTable][i] * 2;
            int r = unitCaptures[otherTable][i] * 2;
            if (!Arrays.equals(one.path(), left[l], left[l + 1], other.path(), right[r], right[r + 1])) return false;
        }
        return true;
    }
}
