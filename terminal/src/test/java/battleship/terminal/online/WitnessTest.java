package battleship.terminal.online;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.Audit;
import battleship.formats.json.ViewJson;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WitnessTest {
    private static final Rules RULES = Preset.CLASSIC
            .rules()
            .with(List.of(new ShipType("Tug", Shape.straight(2).orElseThrow())));
    private static final Fleet TOP = tug(0);

    private final Witness witness = new Witness("id");

    private static Fleet tug(int row) {
        return new Fleet(List.of(new Ship("Tug", List.of(new Cell(0, row), new Cell(1, row)))));
    }

    /** Ada has fired at A1. */
    private static Game battle(Fleet bos) {
        return Game.start(Setup.of(RULES, List.of(Player.person("Ada"), Player.person("Bo")))
                        .orElseThrow())
                .play(new Move.Place(Seat.FIRST, TOP))
                .then(game -> game.play(new Move.Place(Seat.SECOND, bos)))
                .then(game -> game.play(new Move.Fire(Seat.FIRST, Optional.empty(), List.of(Cell.TOP_LEFT))))
                .orElseThrow();
    }

    private static View over(Fleet bos) {
        return battle(bos).play(Move.Resign.by(Seat.FIRST)).orElseThrow().viewFor(Seat.FIRST);
    }

    private void show(View view, Fleet committed) {
        ObjectNode json = ViewJson.write(view);
        Map.of(Seat.FIRST, TOP, Seat.SECOND, committed)
                .forEach((owner, fleet) -> ViewJson.side(json, owner)
                        .put("salt", "salt")
                        .put("commitment", Audit.commitment("id", owner, "salt", fleet, RULES.labels())));
        witness.see(view, json);
    }

    @Test
    void anHonestGamePasses() {
        show(battle(TOP).viewFor(Seat.FIRST), TOP);
        show(over(TOP), TOP);

        assertThat(witness.verdict()).startsWith("Fair play checked");
    }

    @Test
    void aShipThatMovedIsCaught() {
        show(over(tug(6)), tug(5));
        assertThat(witness.verdict()).contains("FAILED", "not the one");
    }

    @Test
    void aChangedCommitmentIsCaught() {
        show(battle(tug(5)).viewFor(Seat.FIRST), tug(5));
        show(over(tug(6)), tug(6));

        assertThat(witness.verdict()).contains("FAILED", "commitment was changed");
    }

    @Test
    void aFalseAnswerIsCaught() {
        show(over(tug(5)).knowing(over(TOP).ending()), TOP);

        assertThat(witness.verdict()).contains("FAILED", "shot 1");
    }

    @Test
    void aFalseAnswerThatIsMendedLaterIsCaught() {
        show(battle(tug(5)).viewFor(Seat.FIRST), TOP);
        show(over(TOP), TOP);

        assertThat(witness.verdict()).contains("FAILED", "answer was changed");
    }
}
