package battleship.api;

import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Announcement;
import battleship.rules.game.Clue;
import battleship.rules.game.Ending;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.GivenName;
import battleship.rules.game.History;
import battleship.rules.game.Hit;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Scan;
import battleship.rules.game.Scoreboard;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.Total;
import battleship.rules.game.View;
import battleship.rules.notation.ShotLog;
import battleship.solver.FleetGenerator;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.review.PaperOdds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** A shot log as a game, in which the first seat has fired every shot so far. */
final class LoggedGame {
    private final Setup setup;
    private final Seat owner;
    private final List<Event> events = new ArrayList<>();

    private LoggedGame(Setup setup) {
        this.setup = setup;
        owner = setup.rules().contest().hider().orElse(Seat.SECOND);
    }

    static Verdict<View> view(ShotLog log) {
        List<Player> players = Seat.forPlayers(log.rules().contest().fewestPlayers()).stream()
                .map(seat -> Player.person(GivenName.person(seat.number()).stored()))
                .toList();
        return Verdict.accept(log)
                .check(LoggedGame::contradiction)
                .then(possible -> Setup.of(log.rules(), players))
                .then(setup -> FleetGenerator.of(log.rules())
                        .next(new Random(0))
                        .map(own -> new LoggedGame(setup).after(log.clues(), own)));
    }

    /** A log whose odds are only too hard to find is let through. */
    private static Stream<Refusal> contradiction(ShotLog log) {
        return PaperOdds.of(log, Oddsmaker.Patience.BRIEF).refusal().stream()
                .filter(refusal -> refusal.reason() != Reason.GAVE_UP && refusal.reason() != Reason.LIMIT);
    }

    private View after(List<Clue> clues, Fleet own) {
        setup.owners().forEach(seat -> events.add(new Event.Placed(events.size() + 1, seat)));
        clues.forEach(clue -> events.add(fired(clue, events.size() + 1)));
        int version = events.size();
        boolean isOver = clues.stream().mapToInt(clue -> clue.hits().size()).sum()
                == setup.rules().fleetCells();
        if (isOver) {
            events.add(new Event.Left(version, owner, Exit.SUNK));
        }
        Scoreboard told = Scoreboard.retold(setup, events);
        return new View(
                version,
                isOver ? Phase.OVER : Phase.BATTLE,
                isOver ? Optional.empty() : Optional.of(Seat.FIRST),
                Optional.of(Seat.FIRST),
                owner == Seat.NOBODY ? Map.of() : Map.of(Seat.FIRST, own),
                told.withOrder(told.order().stream().sorted().toList()),
                History.of(events),
                isOver ? Optional.of(new Ending(Optional.of(Seat.FIRST), Map.of())) : Optional.empty());
    }

    private Event fired(Clue clue, int move) {
        List<Hit> hits = clue.hits().stream()
                .map(answer -> new Hit(Optional.of(owner), answer))
                .toList();
        List<Shot> shots = clue.cells().stream()
                .map(cell -> new Shot(move, Seat.FIRST, owner.player(), cell, List.of(owner), List.of()))
                .toList();
        List<Announcement> said = shots.size() > 1
                ? List.of(new Total(shots, hits))
                : shots.stream().<Announcement>map(shot -> shot.with(hits)).toList();
        return new Event.Fired(
                move,
                Seat.FIRST,
                owner.player(),
                said,
                Optional.empty(),
                clue.scan().map(scan -> new Scan(owner, scan.cells(), scan.echo())));
    }
}
