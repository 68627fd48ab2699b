package battleship.arena;

import battleship.formats.record.RecordLines;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One hunt, to its end.
 *
 * @param fired the cells fired at
 * @param turns the hunter's moves, which are made only if the hunt's record is wanted
 */
record Hunted(List<Cell> fired, Supplier<List<Move>> turns) {
    /** As a solo game. */
    String record(Rules rules, String hunter, Fleet fleet) {
        Setup setup = TableFormat.seated(TableFormat.ALONE.setup(EngineReferee.solo(rules)), List.of(hunter));
        List<Move> moves = new ArrayList<>(List.of(new Move.Place(Seat.NOBODY, fleet)));
        moves.addAll(turns.get());
        return RecordLines.of(setup, moves);
    }
}
