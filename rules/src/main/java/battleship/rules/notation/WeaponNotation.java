package battleship.rules.notation;

import static java.util.Comparator.comparingInt;

import battleship.rules.Verdict;
import battleship.rules.Weapon;
import battleship.rules.game.Setup;
import battleship.rules.game.Use;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a weapon's name, and how it is aimed: {@code bomb E5}, {@code torpedo A5 right}. */
public final class WeaponNotation {
    /** A weapon that a line names, and the rest of the line's {@linkplain Text#key key}. */
    record Named(Weapon weapon, String rest) {}

    private final Setup setup;

    public WeaponNotation(Setup setup) {
        this.setup = setup;
    }

    /** The weapon, where a line is its name and nothing more. */
    public Optional<Weapon> weapon(String typed) {
        return named(Text.key(typed)).stream()
                .filter(named -> named.rest().isEmpty())
                .map(Named::weapon)
                .findFirst();
    }

    /** The ways to type its name, as keys: the rules' own and the reader's, with or without accents and spaces. */
    public static Stream<String> spellings(Weapon weapon) {
        return Stream.of(
                        weapon.name(),
                        Message.of("name.weapon").with("weapon", weapon.name()).text())
                .map(Text::key)
                .flatMap(key -> Stream.of(key, Text.unaccented(key)))
                .flatMap(key -> Stream.of(key, key.replace(" ", "")))
                .distinct();
    }

    /** One name may be part of another, so the longest comes first. */
    List<Named> named(String key) {
        return setup.rules().weapons().stream()
                .flatMap(weapon -> spellings(weapon)
                        .flatMap(name -> Readings.around(name, key))
                        .map(rest -> new Named(weapon, rest.strip())))
                .sorted(comparingInt(named -> named.rest().length()))
                .toList();
    }

    /** Reads a cell, and then perhaps a direction. */
    Verdict<Use> aimed(Weapon weapon, String key) {
        CellNotation notation = CellNotation.of(setup);
        Stream<Verdict<Use>> headed = Readings.headed(
                key, (rest, heading) -> notation.cell(rest).map(cell -> new Use(weapon, cell, heading)));
        Verdict<Use> unheaded = notation.cell(key).then(cell -> Use.at(weapon, cell, setup));
        return Readings.best(Stream.concat(headed, Stream.of(unheaded)).toList());
    }
}
