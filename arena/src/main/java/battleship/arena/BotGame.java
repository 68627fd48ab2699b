package battleship.arena;

import battleship.arena.results.BotResult;
import battleship.bots.BotAgent;
import battleship.bots.Forfeit;
import battleship.bots.Protocol;
import battleship.formats.record.RecordLines;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.Tally;
import battleship.rules.game.View;
import battleship.table.Agent;
import battleship.table.Computers;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Table;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** One game between bots. */
record BotGame(Setup setup, List<BotAgent> agents, HostedGame end) {
    /** More than any game has moves. */
    private static final int STILL_IN = 1 << 20;

    /**
     * Plays one to its end.
     *
     * @param absent the seats whose bots forfeited before it began
     * @param seed for a fleet that is nobody's
     */
    static BotGame play(Setup setup, List<BotAgent> agents, Collection<Seat> absent, long seed) {
        // Refusals name cells as the protocol does.
        Setup labelled = new Setup(
                Protocol.labelled(setup.rules()),
                setup.players(),
                setup.seas(),
                setup.attribution(),
                setup.teams(),
                setup.waters(),
                setup.chart());
        List<Move> opening = absent.stream()
                .<Move>map(seat -> new Move.Resign(seat, Exit.FORFEITED))
                .toList();
        Agent hider = new Computers(new SplittableRandom(seed));
        Table table = new Table(
                HostedGame.untimed(labelled, opening),
                seat -> seat == Seat.NOBODY ? hider : agents.get(seat.index()),
                Journal.NONE);
        table.advance();
        return new BotGame(setup, agents, table.game());
    }

    /** The text of its record, when that is wanted. It keeps no hold on the bots. */
    Supplier<String> record() {
        Setup opening = setup;
        List<Move> moves = end.moves();
        return () -> RecordLines.of(opening, moves);
    }

    BotResult result(Seat seat, Entrant entrant, Optional<Forfeit.Account> fault) {
        View view = end.game().publicView();
        Cell corner = setup.owners().contains(seat) ? setup.waters(seat).corner() : Cell.TOP_LEFT;
        BotResult.End how = howItEnded(seat, view);
        BotAgent agent = agents.get(seat.index());
        Tally tally = view.tally(seat);
        return new BotResult(
                entrant.index,
                entrant.name(),
                entrant.label(),
                how,
                fault,
                halfPlaces(seat, view),
                how == BotResult.End.LOST || setup.rules().contest() == Contest.RACE ? -tally.hits() : tally.shots(),
                view.fleet(seat).orElse(Fleet.NONE).cells().stream()
                        .map(cell -> cell.minus(corner))
                        .toList(),
                view.shots().stream()
                        .filter(shot -> shot.seat() == seat)
                        .map(Shot::cell)
                        .toList(),
                new BotResult.Time(agent.shootingNanos(), agent.slowestAnswer()),
                record());
    }

    private BotResult.End howItEnded(Seat seat, View view) {
        if (!view.winners().contains(seat)) {
            return BotResult.End.LOST;
        }
        if (view.departures().get(view.departures().size() - 1).exit() != Exit.SUNK) {
            return BotResult.End.WALKOVER;
        }
        return TableFormat.isHeadToHead(setup) ? BotResult.End.SANK_THE_FLEET : BotResult.End.WON;
    }

    /** Twice the seat's place. Those who tie share their places, so two who tie for first are each 1½. */
    static int halfPlaces(Seat seat, View end) {
        int own = standing(seat, end);
        return end.setup().seats().size()
                + 1
                + end.setup().seats().stream()
                        .mapToInt(other -> Integer.compare(standing(other, end), own))
                        .sum();
    }

    /** Partners share the standing of the best of them. */
    private static int standing(Seat seat, View end) {
        return end.setup().teams().of(seat).stream()
                .mapToInt(partner -> ownStanding(partner, end))
                .max()
                .orElseThrow();
    }

    /** Whoever went out later did better. Those who see the end of a race go by their hits. */
    private static int ownStanding(Seat seat, View end) {
        return end.departures().stream()
                .filter(departure -> departure.seat() == seat)
                .map(Event.Left::move)
                .findAny()
                .orElseGet(() -> STILL_IN + end.tally(seat).hits());
    }
}
