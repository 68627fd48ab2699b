package battleship.server.database;

import java.util.ArrayList;
import java.util.List;

/** What is to be stored together or not at all, by {@link Database#apply} or with a move. */
public final class Change {
    public static final Change NONE = new Change(List.of(), List.of());

    final List<Write.Sql> guards;
    final List<Write.Sql> updates;

    private Change(List<Write.Sql> guards, List<Write.Sql> updates) {
        this.guards = guards;
        this.updates = updates;
    }

    /** It must change exactly one row, or the whole change has lost to another. */
    public static Change guard(String sql, Object... parameters) {
        return new Change(List.of(new Write.Sql(sql, List.of(parameters))), List.of());
    }

    /** Updates follow the guards, in no certain order. */
    public static Change update(String sql, Object... parameters) {
        return new Change(List.of(), List.of(new Write.Sql(sql, List.of(parameters))));
    }

    public static Change all(List<Change> parts) {
        List<Write.Sql> guards = new ArrayList<>();
        List<Write.Sql> updates = new ArrayList<>();
        for (Change part : parts) {
            guards.addAll(part.guards);
            updates.addAll(part.updates);
        }
        return new Change(guards, updates);
    }

    public Change and(Change more) {
        return all(List.of(this, more));
    }
}
