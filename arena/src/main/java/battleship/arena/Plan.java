package battleship.arena;

import battleship.arena.roster.Entry;
import battleship.bots.Forfeit;
import battleship.bots.Launch;
import battleship.bots.Seeds;
import battleship.rules.Rules;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * What a run is to play.
 *
 * @param entries the bots, with those that are set aside
 * @param rules the rule set
 * @param format the table of each game
 * @param games in a hunt, the fleets; in a duel, the games of each table
 * @param seed where all chance comes from
 * @param launch how external bots are run
 * @param only the one game to count, from 1, or 0 for all
 * @param observer who hears of it
 */
public record Plan(
        List<Entry> entries,
        Rules rules,
        TableFormat format,
        int games,
        long seed,
        Launch launch,
        long only,
        Observer observer) {
    /** Hears of a run as it goes, from any thread. */
    public interface Observer {
        void played();

        void forfeited(long game, String bot, Forfeit.Account account);

        /** Who hears the conversations with external bots, if anyone does. */
        Optional<Consumer<String>> transcript();
    }

    public Plan with(List<Entry> checked) {
        return new Plan(checked, rules, format, games, seed, launch, only, observer);
    }

    /** The places among the entries of those that are not set aside. */
    public List<Integer> playing() {
        return IntStream.range(0, entries.size())
                .filter(bot -> entries.get(bot).fault().isEmpty())
                .boxed()
                .toList();
    }

    public boolean hasRoster() {
        return entries.stream().anyMatch(entry -> entry.name().isPresent());
    }

    /** A seed for one part of the run, the same whatever else is played. */
    long seed(long part, int role) {
        return Seeds.derived(seed, part + " " + role);
    }

    /** Every entrant goes through the same check, so it shares no seed with the games that count. */
    long seedOfTheCheck(long part, int role) {
        return Seeds.derived(seed, "check " + part + " " + role);
    }

    boolean counts(long game) {
        return only == 0 || only == game;
    }

    /** Of the games from first to last, the last to play. The counted game needs those before it, which bots learn from. */
    long lastToPlay(long first, long last) {
        return only == 0 ? last : only <= last ? only : first - 1;
    }
}
