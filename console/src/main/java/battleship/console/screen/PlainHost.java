package battleship.console.screen;

import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.GivenName;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.notation.ShipNotation;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import java.util.List;

/**
 * Hosts games between people, with nothing but the rules.
 *
 * @param placer for random fleets
 */
public record PlainHost(RandomPlacer placer) implements Host {
    @Override
    public Verdict<Port> open(Rules rules, List<String> kinds, Seas seas) {
        List<Player> players = Seat.forPlayers(kinds.size()).stream()
                .map(seat -> Player.person(GivenName.person(seat.number()).stored()))
                .toList();
        return Setup.of(rules, players, seas, Attribution.NAMED).then(setup -> PlainTable.open(setup, placer));
    }

    @Override
    public Verdict<Dock> place(String line, Dock dock) {
        return new ShipNotation(dock).place(line);
    }

    @Override
    public List<Message> placingHelp(String cell) {
        return List.of(Message.of("placing.tip").with("cell", cell));
    }
}
