package battleship.arena.roster;

import battleship.rules.Limit;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a run's bots are called. Those that share a name are told apart by their places among the entrants. */
public final class BotNames {
    private final List<String> own;
    private volatile List<String> labels;

    public BotNames(List<String> own) {
        this.own = new ArrayList<>(own);
        labels = toldApart(own);
    }

    /** Before any bot has said its name. */
    public static BotNames of(List<Entry> entries) {
        return new BotNames(entries.stream().map(Entry::label).toList());
    }

    public synchronized void heard(int bot, String name) {
        if (!own.set(bot, name).equals(name)) {
            labels = toldApart(own);
        }
    }

    /** As in {@code Mine #2}. */
    public String label(int bot) {
        return labels.get(bot);
    }

    private static List<String> toldApart(List<String> names) {
        List<String> labels = new ArrayList<>();
        for (String name : names) {
            // The number has to fit in a player's name, or a record would lose it.
            String number = " #" + (labels.size() + 1);
            labels.add(
                    Collections.frequency(names, name) > 1
                            ? Text.cut(name, Limit.NAME_LENGTH - number.length()) + number
                            : name);
        }
        return labels;
    }
}
