package battleship.rules.presentation;

import battleship.rules.Cell;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.game.Clue;
import java.util.List;

/** Finds the sunk ships whose cells the answers prove. Where ships may touch that takes a search, which is a solver's job. */
public interface Wrecks {
    /** For a program with no solver. It shows only the cells that the rules themselves call sunk. */
    Wrecks UNSOUGHT = (rules, clues, corner) -> List.of();

    /** The clues are on a board of their own, and the ships are given in waters with this top left. */
    List<Ship> proven(Rules rules, List<Clue> clues, Cell corner);
}
