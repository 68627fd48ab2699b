package battleship.arena;

import battleship.bots.Protocol;
import battleship.rules.Contest;
import battleship.rules.Limit;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import battleship.table.Lineup;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The table that a run's games are played at.
 *
 * @param seats the players of one game
 * @param seas where their fleets lie
 * @param attribution whether hits are anonymous
 * @param teams how many they form, if they do
 */
public record TableFormat(int seats, Seas seas, Attribution attribution, Optional<Integer> teams) {
    /** For a hunt, which has no table. */
    public static final TableFormat ALONE = new TableFormat(1, Seas.SEPARATE, Attribution.NAMED);

    public static final TableFormat PAIR = new TableFormat(2, Seas.SEPARATE, Attribution.NAMED);

    public TableFormat(int seats, Seas seas, Attribution attribution) {
        this(seats, seas, attribution, Optional.empty());
    }

    /** The version of the protocol that such games need. It throws the rules' refusal of a table that they forbid. */
    public int protocol(Rules rules) {
        return equals(ALONE) ? 1 : Protocol.versionFor(setup(rules));
    }

    /** Whether one of two wins by sinking the other. */
    static boolean isHeadToHead(Setup setup) {
        return setup.seats().size() == 2 && setup.rules().contest() == Contest.BATTLE;
    }

    Setup setup(Rules rules) {
        return Setup.of(rules, Collections.nCopies(seats, Player.AWAITED), seas, attribution)
                .then(alone -> teams.map(alone::inTeams).orElse(Verdict.accept(alone)))
                .orElseThrow();
    }

    /** The same setup with these bots in its seats. Its rules are not checked again for each game. */
    static Setup seated(Setup setup, List<String> names) {
        List<Player> players = names.stream()
                .map(name -> Text.cut(name, Limit.NAME_LENGTH))
                .map(name -> new Player(
                        "bot", Optional.of(Lineup.newName(name).value().orElse("bot"))))
                .toList();
        return setup.seating(players);
    }
}
