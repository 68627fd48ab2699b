package battleship.bots;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Answers;
import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Limit;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import battleship.rules.Weapon;
import battleship.rules.game.Attribution;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import battleship.solver.play.Strategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The rules of a game, as a bot pieces them together from the host's lines. */
final class AnnouncedRules {
    private final List<ShipType> fleet = new ArrayList<>();
    private final List<Weapon> weapons = new ArrayList<>();
    private Rules rules;
    private Seas seas = Seas.SEPARATE;
    private Attribution attribution = Attribution.NAMED;
    private Optional<Seat> you = Optional.empty();
    private int players;
    private int teams;

    AnnouncedRules(String name) {
        rules = Protocol.labelled(Preset.named(name).orElse(Preset.CLASSIC).rules())
                .with(Contest.BATTLE);
    }

    void board(String size) {
        if (!size.matches("\\d{1,4}\\s+\\d{1,4}")) {
            throw new BadInput("A board is two numbers, columns and rows.");
        }
        Line numbers = Line.of(size);
        rules = rules.with(new Board(Integer.parseInt(numbers.word()), Integer.parseInt(numbers.rest())));
    }

    void ship(String text) {
        Ship ship = Protocol.readShip(text);
        ShipType drawn = new ShipType(
                ship.name(),
                Shape.drawn(String.join(
                                "\n", new Shape(ship.cells().stream().distinct().toList()).picture()))
                        .orElseThrow());
        Verdict.accept(fleet.size() + 1).check(Limit.SHIPS::exceededBy).orElseThrow();
        fleet.add(fleet.stream()
                .filter(twin -> twin.name().equals(ship.name()) && twin.shape().matches(ship.cells()))
                .findFirst()
                .orElse(drawn));
        rules = rules.with(fleet);
    }

    void weapon(String text) {
        Verdict.accept(weapons.size() + 1).check(Limit.WEAPONS::exceededBy).orElseThrow();
        WeaponProtocol.readWeapon(text).ifPresent(weapons::add);
        rules = rules.withWeapons(weapons);
    }

    void carried(Line weapon) {
        weapons.replaceAll(each -> each.name().equals(weapon.word()) ? each.carriedBy(weapon.rest()) : each);
        rules = rules.withWeapons(weapons);
    }

    /** An option that this release does not know is ignored, like any other unknown line. */
    void option(Line option) {
        switch (option.word()) {
            case "touching" ->
                rules = rules.with(
                        option.rest().equals("no")
                                ? Spacing.APART
                                : named(option.rest(), Spacing.values(), Spacing.MAY_TOUCH));
            case "shots" -> rules = rules.withShots(OptionalInt.of(number(option.rest())));
            case "answers" -> rules = rules.with(named(option.rest(), Answers.values(), rules.answers()));
            case "bends" ->
                changeShips(
                        ship -> true, ship -> ship.with(option.rest().equals("yes") ? Bending.BENDS : Bending.RIGID));
            case "rigid" -> changeShips(ship -> isCalled(ship, option.rest()), ship -> ship.with(Bending.RIGID));
            case "ship-shots" -> {
                Line ship = Line.of(option.rest());
                changeShips(type -> isCalled(type, ship.word()), type -> type.withShots(number(ship.rest())));
            }
            case "teams" -> teams = number(option.rest());
            case "turn" -> rules = rules.with(named(option.rest(), Turn.values(), rules.turn()));
            case "named" -> rules = rules.with(named(option.rest(), Disclosure.values(), rules.disclosure()));
            case "sinkings" -> rules = option.rest().equals("untold") ? rules.with(Disclosure.UNTOLD) : rules;
            case "contest" -> rules = rules.with(named(option.rest(), Contest.values(), rules.contest()));
            case "seas" -> seas = named(option.rest(), Seas.values(), seas);
            case "hits" -> attribution = named(option.rest(), Attribution.values(), attribution);
            default -> {}
        }
    }

    void you(String seat) {
        you = Optional.of(TableProtocol.readSeat(seat, Seat.forPlayers(Contest.BATTLE.mostPlayers())));
    }

    void player() {
        players++;
    }

    /** Whether the game is one of protocol 2. */
    boolean hasSeats() {
        return you.isPresent();
    }

    TablePlayer seated(Strategy strategy) {
        Seat seat = you.filter(own -> own.index() < players)
                .orElseThrow(() -> new BadInput("The host has not named this bot's seat and its player."));
        return new TablePlayer(
                Setup.of(rules, Collections.nCopies(players, Player.AWAITED), seas, attribution)
                        .then(alone -> teams == 0 ? Verdict.accept(alone) : alone.inTeams(teams))
                        .orElseThrow(),
                seat,
                strategy);
    }

    Rules rules() {
        return rules.checked().orElseThrow();
    }

    private void changeShips(Predicate<ShipType> which, UnaryOperator<ShipType> change) {
        rules = rules.with(rules.fleet().stream()
                .map(ship -> which.test(ship) ? change.apply(ship) : ship)
                .toList());
    }

    private static boolean isCalled(ShipType ship, String word) {
        return Text.key(ship.name()).equals(Text.key(word));
    }

    private static int number(String text) {
        if (!text.matches("\\d{1,4}")) {
            throw new BadInput("This option takes a number.");
        }
        return Integer.parseInt(text);
    }

    private static <E extends Enum<E>> E named(String word, E[] options, E otherwise) {
        return Arrays.stream(options)
                .filter(option -> Json.word(option).equals(word))
                .findFirst()
                .orElse(otherwise);
    }
}
