package battleship.terminal.review;

import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.presentation.Names;
import java.util.List;
import java.util.Optional;

/** Who is looking at a game that is kept on this machine. */
public final class Readers {
    private Readers() {}

    /** A game's only person is "You". */
    public static Names of(Setup setup) {
        List<Seat> people = setup.seats().stream()
                .filter(seat -> setup.player(seat).isHuman())
                .toList();
        return new Names(setup, people.size() == 1 ? Optional.of(people.get(0)) : Optional.empty());
    }
}
