package battleship.rules.notation;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a turn: its cells or its weapon, and before or after them the opponent's name or number, as in {@code @2 E5}. */
public final class VolleyNotation {
    private final View view;
    private final Seat shooter;

    public VolleyNotation(View view, Seat shooter) {
        this.view = view;
        this.shooter = shooter;
    }

    /** A volley or a weapon's use that is legal and wastes nothing. */
    public Verdict<Move.Fire> fire(String typed) {
        String key = Text.key(typed);
        return best(Stream.concat(uses(key), volleys(key)), view::worthFiring);
    }

    /** Cells of an opponent's waters, whether they could be fired on or not. */
    public Verdict<Move.Fire> cells(String typed) {
        return best(volleys(Text.key(typed)), cells -> view.meant(cells).map(area -> cells));
    }

    /** A weapon as it is aimed, whether it could be used so or not. */
    public Optional<Move.Fire> use(String typed) {
        return uses(Text.key(typed))
                .flatMap(reading -> reading.value().stream())
                .findFirst();
    }

    private static Verdict<Move.Fire> best(
            Stream<Verdict<Move.Fire>> readings, Function<Move.Fire, Verdict<Move.Fire>> check) {
        return Readings.best(readings.map(reading -> reading.then(check)).toList());
    }

    private Stream<Verdict<Move.Fire>> volleys(String key) {
        return targeted(
                key,
                (target, rest) ->
                        CellNotation.of(view.setup()).cells(rest).map(cells -> new Move.Fire(shooter, target, cells)));
    }

    private Stream<Verdict<Move.Fire>> uses(String key) {
        WeaponNotation weapons = new WeaponNotation(view.setup());
        return weapons.named(key).stream()
                .flatMap(named -> targeted(
                        named.rest(),
                        (target, rest) -> weapons.aimed(named.weapon(), rest.strip())
                                .map(use -> new Move.Fire(shooter, target, use))));
    }

    /** Reads the rest of a key for each opponent that it names, and then the whole key as naming none. */
    private Stream<Verdict<Move.Fire>> targeted(
            String key, BiFunction<Optional<Seat>, String, Verdict<Move.Fire>> read) {
        Stream<Verdict<Move.Fire>> aimed = view.setup().seats().stream()
                .flatMap(target -> Stream.of("@" + target.number(), view.setup().name(target))
                        .flatMap(name -> Stream.concat(Readings.after(name, key), Readings.before(name, key)))
                        .map(rest -> read.apply(Optional.of(target), rest)));
        return Stream.concat(aimed, Stream.of(read.apply(Optional.empty(), key)));
    }
}
