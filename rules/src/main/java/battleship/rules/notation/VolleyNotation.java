package battleship.rules.notation;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a turn: its cells, and before or after them the opponent's name or number, as in {@code @2 E5}. */
public final class VolleyNotation {
    private final View view;
    private final Seat shooter;

    public VolleyNotation(View view, Seat shooter) {
        this.view = view;
        this.shooter = shooter;
    }

    /** A volley that is legal and wastes no shot. */
    public Verdict<Move.Fire> fire(String typed) {
        return read(typed, view::worthFiring);
    }

    /** Cells of an opponent's waters, whether they could be fired on or not. */
    public Verdict<Move.Fire> cells(String typed) {
        return read(typed, cells -> view.meant(cells).map(area -> cells));
    }

    private Verdict<Move.Fire> read(String typed, Function<Move.Fire, Verdict<Move.Fire>> check) {
        String key = Text.key(typed);
        Stream<Verdict<Move.Fire>> aimed = view.setup().seats().stream()
                .flatMap(target -> Stream.of("@" + target.number(), view.setup().name(target))
                        .flatMap(name -> Stream.concat(Readings.after(name, key), Readings.before(name, key)))
                        .map(rest -> at(Optional.of(target), rest)));
        return Readings.best(Stream.concat(aimed, Stream.of(at(Optional.empty(), key)))
                .map(reading -> reading.then(check))
                .toList());
    }

    private Verdict<Move.Fire> at(Optional<Seat> target, String cells) {
        return CellNotation.of(view.setup()).cells(cells).map(read -> new Move.Fire(shooter, target, read));
    }
}
