package battleship.rules.presentation;

import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.setup;

import battleship.rules.Answers;
import battleship.rules.Contest;
import battleship.rules.Rules;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import java.util.List;

/** Games in which every fleet is a Tug on A1 and B1, and a Boat on D3. */
final class Tables {
    static final Rules AGAIN = HARBOUR.with(Turn.AGAIN_AFTER_HIT);
    static final Rules SALVO = HARBOUR.with(Turn.SALVO);
    static final Rules TOTALS = SALVO.with(Answers.TOTALS);
    static final Rules RACE = HARBOUR.with(Contest.RACE);
    static final Rules SOLO = HARBOUR.with(Contest.SOLO);

    private Tables() {}

    static Game sharedSea(Rules rules, int players, Attribution attribution) {
        return battle(setup(rules, players, Seas.SHARED, attribution));
    }

    static Game teams() {
        return battle(
                setup(HARBOUR, 4, Seas.SEPARATE, Attribution.NAMED).inTeams(2).orElseThrow());
    }

    static Game awaiting(Player... players) {
        return Game.start(Setup.of(HARBOUR, List.of(players)).orElseThrow());
    }
}
