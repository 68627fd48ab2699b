package battleship.formats.shots;

import battleship.formats.lines.Edition;
import battleship.formats.lines.LineFault;
import battleship.formats.lines.Word;
import battleship.formats.shots.WrittenShot.Told;
import battleship.rules.Answer;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.game.Clue;
import battleship.rules.game.Scan;
import battleship.rules.notation.RuleBook;
import battleship.rules.notation.ShotLog;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds the fleet's ship for each name and size in a log, as one edition has them. */
final class LoggedShips {
    private final Rules rules;
    private final Edition edition;
    private final List<ShipType> afloat;

    /** The ships that no sinking names, anywhere in the log, and that no size has taken. */
    private final List<ShipType> unclaimed;

    private final List<ShipType> named = new ArrayList<>();

    private LoggedShips(Rules rules, Edition edition) {
        this.rules = rules;
        this.edition = edition;
        afloat = new ArrayList<>(rules.fleet());
        unclaimed = new ArrayList<>(rules.fleet());
    }

    static ShotLog log(List<WrittenShot> shots, Rules rules, Edition edition) {
        LoggedShips ships = new LoggedShips(rules, edition);
        for (WrittenShot shot : shots) {
            LineFault.at(shot.line, () -> ships.claim(shot));
        }
        ShotLog log = ShotLog.empty(rules);
        for (WrittenShot shot : shots) {
            ShotLog earlier = log;
            log = LineFault.at(shot.line, () -> earlier.then(ships.clue(shot)).orElseThrow());
        }
        return log;
    }

    /** Whether each named ship has room, by itself. That is enough to tell most editions apart, and is quick. */
    static boolean isPossible(ShotLog log) {
        Cells struck = Cells.NONE;
        Cells room = log.rules().board().cells();
        for (Clue clue : log.clues()) {
            room = clue.hits().isEmpty() ? room.without(Cells.of(clue.cells())) : room;
        }
        List<ShipType> afloat = new ArrayList<>(log.rules().fleet());
        Cells sure = Cells.NONE;
        for (Clue clue : log.clues()) {
            struck = clue.hits().isEmpty() ? struck : struck.union(Cells.of(clue.cells()));
            sure = clue.hits().size() == clue.cells().size() ? sure.union(Cells.of(clue.cells())) : sure;
            for (Answer hit : clue.hits()) {
                for (ShipType type : log.rules().shipTypes()) {
                    boolean sunk = hit.result() == Result.SUNK;
                    if (hit.ship().equals(Optional.of(type.name()))
                            && (!fits(type, sunk ? struck : room, clue, sure, log.rules())
                                    || (sunk && !afloat.remove(type)))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static boolean fits(ShipType type, Cells room, Clue clue, Cells hits, Rules rules) {
        for (Ship ship : type.placements(room)) {
            Cells cells = Cells.of(ship.cells());
            if (cells.within(Cells.of(clue.cells())).size() > 0
                    && rules.spacing().margin(cells).within(hits).size() == 0) {
                return true;
            }
        }
        return false;
    }

    private boolean claim(WrittenShot shot) {
        for (Told told : shot.told) {
            if (!told.name().isEmpty()) {
                ShipType ship = byName(told, unclaimed);
                named.add(ship);
                if (told.result() == Result.SUNK) {
                    unclaimed.remove(ship);
                }
            }
        }
        return true;
    }

    /** A ship's hits include the one that sank it. The hits that are left over name no ship. */
    private Clue clue(WrittenShot shot) {
        if (shot.echo.isPresent()) {
            return new Clue(new Scan(Seat.NOBODY, Cells.of(shot.cells), shot.echo.get()));
        }
        List<Answer> answers = new ArrayList<>();
        for (Told told : shot.told) {
            if (told.result() == Result.SUNK && rules.disclosure() == Disclosure.UNTOLD) {
                throw new RefusedException(Reason.MEANINGLESS.because(Message.of("log.sinking-untold")));
            }
            ShipType ship = !told.name().isEmpty() ? byName(told, afloat) : told.size() > 0 ? bySize(told) : null;
            answers.add(new Answer(told.result(), Optional.ofNullable(ship).map(ShipType::name)));
            if (told.result() == Result.SUNK) {
                afloat.remove(ship);
            }
        }
        for (Answer sunk : new Clue(shot.cells, answers).sinkings()) {
            sunk.ship().map(Answer::hit).ifPresent(answers::remove);
        }
        if (answers.size() > shot.hits) {
            throw new RefusedException(Reason.MEANINGLESS.because(Message.of("log.more-ships-than-hits")
                    .with("count", shot.hits)
                    .with("needed", Message.of("count.hits").with("count", answers.size()))));
        }
        answers.addAll(0, Collections.nCopies(shot.hits - answers.size(), Answer.HIT));
        return new Clue(List.copyOf(shot.cells), List.copyOf(answers));
    }

    private ShipType byName(Told told, List<ShipType> left) {
        List<ShipType> meant = edition.ships(told.name(), told.size() > 0);
        List<ShipType> ships = told.size() > 0 ? Edition.ofSize(told.size(), meant) : meant;
        return ships.stream().filter(left::contains).findFirst().orElse(ships.get(0));
    }

    /** Of two ships of one shape, it makes no odds which sank, unless a hit has told them apart. */
    private ShipType bySize(Told told) {
        boolean sinks = told.result() == Result.SUNK;
        List<ShipType> ships = new ArrayList<>(sinks ? unclaimed : afloat);
        ships.removeIf(ship -> Edition.size(ship) != told.size());
        if (ships.isEmpty()) {
            throw new RefusedException(Reason.NO_SUCH_SHIP.because(
                    Message.of("log.no-such-size").with("size", told.size()).with("fleet", RuleBook.fleet(rules))));
        }
        ShipType first = ships.get(0);
        for (ShipType other : ships) {
            boolean alike = sinks
                    && other.outlines().equals(first.outlines())
                    && !named.contains(first)
                    && !named.contains(other)
                    && Collections.frequency(ships, first) + Collections.frequency(ships, other) == 2;
            if (!other.equals(first) && !alike) {
                throw Word.unreadable(Message.of("log.which-ship")
                        .with("size", told.size())
                        .with("ship", first.name())
                        .with("otherShip", other.name()));
            }
        }
        if (sinks) {
            unclaimed.remove(first);
        }
        return first;
    }
}
