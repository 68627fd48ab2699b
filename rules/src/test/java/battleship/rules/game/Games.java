package battleship.rules.game;

import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.fleet;
import static java.util.stream.Collectors.joining;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Fleet;
import battleship.rules.Pictures;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Weapon;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.Wrecks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Small games in which every player has the same two ships, drawn below. */
public final class Games {
    public static final Fleet FLEET = fleet("""
            T T . .
            . . . .
            . . . B
            . . . .
            """, "Tug", "Boat");

    public static final Rules HARBOUR = Preset.CLASSIC
            .rules()
            .named("Harbour")
            .with(new Board(4, 4))
            .with(List.of(
                    new ShipType("Tug", Shape.straight(2).orElseThrow()),
                    new ShipType("Boat", Shape.straight(1).orElseThrow())));

    private static final Shape SQUARE = Shape.pattern("###\n###\n###").orElseThrow();
    public static final Weapon BOMB = Weapon.strike("Bomb", SQUARE, 1).carriedBy("Tug");
    public static final Weapon RAKE = Weapon.strike("Rake", Shape.pattern("#.#").orElseThrow(), 2);
    public static final Weapon TORPEDO = Weapon.torpedo("Torpedo", 2).carriedBy("Boat");
    public static final Weapon SONAR = Weapon.scan("Sonar", SQUARE, 2);
    public static final Rules ARMED = HARBOUR.withWeapons(List.of(BOMB, RAKE, TORPEDO, SONAR));

    private static final Map<Mark, String> SYMBOLS = Map.ofEntries(
            Map.entry(Mark.UNTRIED, "."),
            Map.entry(Mark.MISS, "o"),
            Map.entry(Mark.HIT, "X"),
            Map.entry(Mark.SUNK, "#"),
            Map.entry(Mark.WATER, "~"),
            Map.entry(Mark.RUMOUR, "?"),
            Map.entry(Mark.CONTACT, "!"),
            Map.entry(Mark.UNSURE, "+"),
            Map.entry(Mark.SHIP, "S"));

    private Games() {}

    public static List<Player> players(int count) {
        return Stream.of("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
                .limit(count)
                .map(Player::person)
                .toList();
    }

    public static Setup setup(Rules rules, int players, Seas seas, Attribution attribution) {
        return Setup.of(rules, players(players), seas, attribution).orElseThrow();
    }

    public static Game battle(Rules rules, int players) {
        return battle(setup(rules, players, Seas.SEPARATE, Attribution.NAMED));
    }

    public static Game battle(Setup setup) {
        Game game = Game.start(setup);
        for (Seat owner : setup.owners()) {
            Cell corner = setup.waters(owner).corner();
            List<Ship> ships = FLEET.ships().stream()
                    .map(ship -> new Ship(
                            ship.name(), ship.cells().stream().map(corner::plus).toList()))
                    .toList();
            game = game.play(new Move.Place(owner, new Fleet(ships))).orElseThrow();
        }
        return game;
    }

    /** A volley by whoever is to fire, such as "A1 B2", or "3:A1" for one at the third seat. */
    public static Move.Fire volley(Game game, String volley) {
        Optional<Seat> target = Pattern.compile("^\\d(?=:)")
                .matcher(volley)
                .results()
                .findFirst()
                .map(seat -> Seat.values()[Integer.parseInt(seat.group()) - 1]);
        return new Move.Fire(game.publicView().turn().orElse(Seat.FIRST), target, cells(volley.replaceFirst(".:", "")));
    }

    public static Game fire(Game start, String... volleys) {
        Game game = start;
        for (String volley : volleys) {
            game = game.play(volley(game, volley)).orElseThrow();
        }
        return game;
    }

    public static Move.Fire aimed(Game game, Weapon weapon, String cell, Direction heading) {
        return new Move.Fire(
                game.turn().orElseThrow(), Optional.empty(), new Use(weapon, Pictures.cell(cell), heading));
    }

    public static Game use(Game game, Weapon weapon, String cell, Direction heading) {
        return game.play(aimed(game, weapon, cell, heading)).orElseThrow();
    }

    public static String refusal(Game game, String volley) {
        return Pictures.why(game.play(volley(game, volley)));
    }

    public static Game resign(Game game, Seat seat) {
        return game.play(Move.Resign.by(seat)).orElseThrow();
    }

    public static List<String> answers(Game game) {
        return game.publicView().shots().stream()
                .map(shot -> shot.answer().toString())
                .toList();
    }

    public static String picture(View view, Seat owner) {
        Marks marks = new Presentation(view, Wrecks.UNSOUGHT).marks(owner);
        return view.setup().waters(owner).rows().stream()
                .map(row -> row.stream().map(marks::at).map(SYMBOLS::get).collect(joining(" ", "", "\n")))
                .collect(joining());
    }
}
