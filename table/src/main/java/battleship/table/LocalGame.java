package battleship.table;

import battleship.rules.RefusedException;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.daily.Daily;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import battleship.solver.review.Hints;
import java.util.List;
import java.util.Map;

/** A table on this machine, as the screens see it. */
public final class LocalGame implements Port {
    private final Table table;
    private final Computers computers;
    private final Map<Seat, Agent> bots;
    private final Rematches rematches;

    /** Starts the next game between the same players. */
    public interface Rematches {
        Verdict<Port> start(Setup setup, Computers computers);
    }

    private LocalGame(Table table, Computers computers, Map<Seat, Agent> bots, Rematches rematches) {
        this.table = table;
        this.computers = computers;
        this.bots = bots;
        this.rematches = rematches;
    }

    /** Plays the levels' and the bots' moves until a person is due. A fleet that a computer cannot place is refused. */
    public static Verdict<Port> open(
            HostedGame game, Computers computers, Map<Seat, Agent> bots, Journal journal, Rematches rematches) {
        Table table = new Table(game, seat -> bots.getOrDefault(seat, computers), journal);
        try {
            table.advance();
        } catch (RefusedException unplaceable) {
            return Verdict.refuse(unplaceable.refusal());
        }
        return Verdict.accept(new LocalGame(table, computers, bots, rematches));
    }

    @Override
    public List<Seat> seatsHere() {
        return game().setup().seats().stream().filter(table.game()::isPerson).toList();
    }

    @Override
    public Verdict<View> send(Move move) {
        return table.play(move).map(played -> played.game().viewFor(move.seat()));
    }

    @Override
    public View viewFor(Seat seat) {
        return game().viewFor(seat);
    }

    @Override
    public View publicView() {
        return game().publicView();
    }

    @Override
    public Verdict<Hint> hint(Seat seat) {
        return Hints.of(viewFor(seat));
    }

    @Override
    public List<Message> notices() {
        return bots.values().stream().flatMap(bot -> bot.notice().stream()).toList();
    }

    @Override
    public Verdict<Port> rematch() {
        return Verdict.accept(game().setup().rules())
                .check(Daily::objectionsToARematch)
                .then(rules -> rematches.start(game().setup().rematch(), computers.after(game())));
    }

    private Game game() {
        return table.game().game();
    }
}
