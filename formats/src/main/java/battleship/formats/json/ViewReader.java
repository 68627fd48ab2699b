package battleship.formats.json;

import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Ending;
import battleship.rules.game.History;
import battleship.rules.game.Phase;
import battleship.rules.game.Scoreboard;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Reads what {@link ViewJson} writes. It may come from any server, so whatever follows from the events, such as whose
 * turn it is, is worked out again, and a view that no screen could draw is refused.
 */
public final class ViewReader {
    private ViewReader() {}

    public static View read(JsonNode json) {
        Fields view = new Fields(json);
        Setup setup = SetupJson.read(view);
        Phase phase = view.option("phase", Phase.WAITING);
        History events = new EventJson(setup).read(view, phase == Phase.BATTLE);
        Scoreboard scoreboard = Scoreboard.retold(setup, events);
        Map<Seat, Fleet> shown = new TreeMap<>();
        for (Seat owner : setup.owners()) {
            Fields side = side(view, owner);
            if (!side.get("fleet").isEmpty()) {
                shown.put(owner, side.accepted("fleet", FleetJson.readShips(side, "fleet", setup)));
            }
        }
        Optional<Seat> you = MoveJson.readSeat(view, "you", setup);
        Map<Seat, Fleet> teamFleets = new TreeMap<>(shown);
        teamFleets.keySet().retainAll(you.map(setup.teams()::of).orElse(List.of()));
        View read = new View(
                view.number("version"),
                phase,
                scoreboard.order().stream().findFirst().filter(next -> phase == Phase.BATTLE),
                you,
                teamFleets,
                scoreboard,
                events,
                phase == Phase.OVER
                        ? Optional.of(new Ending(MoveJson.readSeat(view, "winner", setup), shown))
                        : Optional.empty());
        if (phase == Phase.BATTLE
                && read.turn().map(read::targetAreas).orElse(List.of()).isEmpty()) {
            throw view.fault("turn", Message.of("field.nobody-to-fire-at"));
        }
        return read;
    }

    static Fields side(Fields view, Seat seat) {
        return seat == Seat.NOBODY
                ? view.object("hidden")
                : new Fields(view.get("players").get(seat.index()));
    }
}
