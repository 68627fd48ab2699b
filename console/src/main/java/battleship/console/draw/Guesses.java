package battleship.console.draw;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pencil marks of the people at one screen. Each sees only their own, and the game knows nothing of them. */
public final class Guesses {

    public static final Guesses NONE = new Guesses(Map.of());

    private record Place(Seat guesser, Seat owner, Cell cell) {}

    private final Map<Place, Guess> marks;

    private Guesses(Map<Place, Guess> marks) {
        this.marks = marks;
    }

    public Guesses with(Seat guesser, List<Seat> owners, List<Cell> cells, Guess guess) {
        Map<Place, Guess> more = new HashMap<>(marks);
        owners.forEach(owner -> cells.forEach(cell -> more.put(new Place(guesser, owner, cell), guess)));
        return new Guesses(more);
    }

    /** The viewer's guess at a cell of someone's waters. */
    public Guess at(View view, Seat owner, Cell cell) {
        return view.you().map(you -> marks.get(new Place(you, owner, cell))).orElse(Guess.NONE);
    }
}
