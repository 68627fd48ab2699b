package battleship.api;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.Weapon;
import battleship.rules.game.Ending;
import battleship.rules.game.Hit;
import battleship.rules.game.Phase;
import battleship.rules.game.Scan;
import battleship.rules.game.Stock;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Tracking;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** What one seat, or a spectator, knows at one moment. It never changes, and holds no opponent's fleet before the end. */
public final class View {
    final battleship.rules.game.View told;

    View(battleship.rules.game.View told) {
        this.told = told;
    }

    /**
     * A position to try a player on, from the lines of a shot log such as {@code E5 miss}. The viewer is {@link Seat#FIRST},
     * who has fired those shots, and is to fire again unless they sank the fleet. Any opponent has not fired, and no weapon
     * has been spent. A log that cannot be true is refused.
     */
    public static Verdict<View> of(Rules rules, List<String> shots) {
        return rules.checked()
                .then(playable -> ShotLogFile.read(shots, playable))
                .then(LoggedGame::view)
                .map(View::new);
    }

    /** Those that the game is played by. */
    public Rules rules() {
        return told.rules();
    }

    /** The viewer's seat, unless it is a spectator's view. */
    public Optional<Seat> you() {
        return told.you();
    }

    /** What the player in a seat is called. */
    public String name(Seat seat) {
        return told.setup().name(seat);
    }

    /** Whose turn it is to fire. It is nobody's while fleets are being placed, and after the end. */
    public Optional<Seat> turn() {
        return told.turn();
    }

    /** Whether the game has ended. */
    public boolean isOver() {
        return told.phase() == Phase.OVER;
    }

    /** There is none before the end, or in a draw. */
    public Optional<Seat> winner() {
        return told.ending().flatMap(Ending::winner);
    }

    /** The {@link #winner} and any partners, whether they are still in or not. */
    public List<Seat> winners() {
        return told.winners();
    }

    /** The viewer's own fleet and any partner's once it is placed, and anyone's after the end. */
    public Optional<Fleet> fleet(Seat owner) {
        return told.fleet(owner);
    }

    /** Everyone's shots that had an answer of their own, in the order fired. */
    public List<Shot> shots() {
        return told.announcements().stream()
                .flatMap(said -> said.match(Stream::of, total -> Stream.<battleship.rules.game.Shot>empty()))
                .map(shot -> new Shot(shot.seat(), shot.reached().get(0), shot.cell(), shot.answer()))
                .toList();
    }

    /** Everyone's volleys, in the order fired, where the rules answer only with totals. */
    public List<Total> totals() {
        return told.announcements().stream()
                .filter(battleship.rules.game.Total.class::isInstance)
                .map(total -> new Total(
                        total.shots().get(0).seat(),
                        total.reached().get(0),
                        total.cells(),
                        total.hits().stream().map(Hit::answer).toList()))
                .toList();
    }

    /** Everyone's uses of weapons, in order. */
    public List<WeaponUse> weaponUses() {
        return told.turns().stream()
                .flatMap(fired -> fired.use().stream()
                        .map(use -> new WeaponUse(
                                fired.seat(),
                                fired.target().orElse(Seat.NOBODY),
                                use.weapon(),
                                use.cell(),
                                use.heading(),
                                !fired.hits().isEmpty()
                                        || fired.scan().map(Scan::echo).equals(Optional.of(Scan.Echo.CONTACT)))))
                .toList();
    }

    /** How many more times a player can use a weapon: none once its ship has sunk. */
    public int usesLeft(Seat seat, Weapon weapon) {
        return told.stocks(seat).stream()
                .filter(stock -> stock.weapon().equals(weapon))
                .mapToInt(Stock::left)
                .sum();
    }

    /**
     * Whose fleets the viewer can fire at: none unless it is their turn. The fleet of a solo game or a race is
     * {@link Seat#NOBODY}'s.
     */
    public List<Seat> targets() {
        return targetAreas().flatMap(area -> area.owners().stream()).toList();
    }

    /** Where a shot at one of the {@link #targets} could still hit, in reading order. */
    public List<Cell> open(Seat target) {
        return area(target).open().stream().toList();
    }

    /** How many shots a volley at one of the {@link #targets} must have. */
    public int volleySize(Seat target) {
        return area(target).volleySize();
    }

    /**
     * Each fleet's board, under its owner's seat. It has {@code o} for a miss, {@code x} for a hit, {@code *} for a known
     * wreck, {@code ?} for a shot that only a total answered, {@code ~} for proven water and {@code #} for a ship in view.
     */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("\n")
                .add("View[you=" + you().map(Seat::name).orElse("-") + ", turn="
                        + turn().map(Seat::name).orElse("-")
                        + winner().map(seat -> ", winner=" + seat).orElse("") + "]");
        for (Seat owner : told.setup().owners()) {
            Tracking known = told.scoreboard().tracking(owner);
            Cells ships = fleet(owner).orElse(Fleet.NONE).cells();
            text.add(owner + owner.player().map(seat -> ": " + name(seat)).orElse(""))
                    .add(Boards.draw(rules(), 3, cell -> mark(cell, known, ships)));
        }
        return text.toString();
    }

    private static char mark(Cell cell, Tracking known, Cells ships) {
        if (known.hits().contains(cell)) {
            return known.wrecks().contains(cell) ? '*' : 'x';
        }
        if (known.tried().contains(cell)) {
            return known.unsure().contains(cell) ? '?' : 'o';
        }
        return ships.contains(cell) ? '#' : known.open().contains(cell) ? '.' : '~';
    }

    private TargetArea area(Seat target) {
        return targetAreas()
                .filter(area -> area.owners().contains(target))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(target + " is not among the targets " + targets()));
    }

    private Stream<TargetArea> targetAreas() {
        return told.you().equals(told.turn())
                ? told.you().stream().flatMap(you -> told.targetAreas(you).stream())
                : Stream.empty();
    }
}
