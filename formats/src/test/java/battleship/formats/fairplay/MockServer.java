package battleship.formats.fairplay;

import battleship.formats.RulesFile;
import battleship.formats.fleets.FleetFile;
import battleship.formats.json.ViewJson;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One game, honest until a test changes its fields. The client has the first seat, and the others move at once. */
final class MockServer {
    Setup setup = Setup.of(
                    RulesFile.parse("columns = 4\nrows = 4\n[[ship]]\nname = 'Tug'\nlength = 2"),
                    List.of(Player.person("Ada"), Player.person("Bo")))
            .orElseThrow();

    /** What is played in place of the client's move, which is then said to be accepted. */
    UnaryOperator<Move> swap = move -> move;

    Consumer<ObjectNode> rewrite = view -> {};
    Game game;

    void start() {
        game = Game.start(setup);
        setup.seats().stream().skip(1).forEach(owner -> play(new Move.Place(owner, fleet("Tug A1 B1"))));
    }

    Fleet fleet(String lines) {
        return FleetFile.parse(lines, setup.dock(Seat.FIRST));
    }

    String commitment(Seat owner, Fleet fleet) {
        return Commitment.of("id", owner, "salt", fleet, setup.rules().cellNames());
    }

    void receive(Move move) {
        Optional.ofNullable(swap.apply(move)).ifPresent(this::play);
    }

    /** Plays a move, and then the others' turns: each fires at the last cell that is open. */
    void play(Move move) {
        game = game.play(move).orElseThrow();
        game.turn().filter(turn -> turn != Seat.FIRST).ifPresent(turn -> {
            var area = game.publicView().targetAreas(turn).get(0);
            play(new Move.Fire(
                    turn,
                    area.target(),
                    area.open().stream().skip(area.open().size() - 1).toList()));
        });
    }

    ObjectNode view() {
        ObjectNode json = ViewJson.write(game.viewFor(Seat.FIRST));
        if (game.phase() != Phase.PLACING) {
            for (Seat owner : game.publicView().placed()) {
                ViewJson.side(json, owner)
                        .put(
                                Commitment.FIELD,
                                commitment(owner, game.viewFor(owner).ownFleet().orElseThrow()))
                        .put("salt", game.phase() == Phase.OVER ? "salt" : null);
            }
        }
        rewrite.accept(json);
        return json;
    }
}
