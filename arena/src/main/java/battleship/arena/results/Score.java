package battleship.arena.results;

import battleship.arena.bot.Forfeit;
import battleship.rules.Board;
import battleship.rules.text.Text;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** One bot's totals. They take the same memory after any number of games. */
public final class Score {
    private final String command;
    private final Histogram shots;
    private final Heat hiding;
    private final Heat firing;
    private final Map<Forfeit.Cause, Long> forfeits = new EnumMap<>(Forfeit.Cause.class);
    private String name;
    private long games;
    private long wins;
    private long moves;
    private long nanos;

    Score(String command, Board board) {
        this.command = command;
        name = Text.shortened(command);
        shots = new Histogram(0, board.columns() * board.rows());
        hiding = new Heat(board);
        firing = new Heat(board);
    }

    void add(Showing showing) {
        // A bot that failed to start has only its command line for a name.
        if (showing.forfeit().isEmpty() || !showing.name().equals(Text.shortened(command))) {
            name = showing.name();
        }
        games++;
        wins += showing.end() == Showing.End.LOST ? 0 : 1;
        showing.forfeit().ifPresent(cause -> forfeits.merge(cause, 1L, Long::sum));
        if (showing.end() == Showing.End.SANK_THE_FLEET) {
            shots.add(showing.fired().size());
        }
        moves += showing.fired().size();
        nanos += showing.nanos();
        hiding.add(showing.fleet());
        firing.add(showing.fired());
    }

    public String command() {
        return command;
    }

    public String name() {
        return name;
    }

    public long games() {
        return games;
    }

    public long wins() {
        return wins;
    }

    public Interval winRate() {
        return Interval.ofShare(wins, games);
    }

    public long forfeits() {
        return forfeits.values().stream().mapToLong(count -> count).sum();
    }

    public Map<Forfeit.Cause, Long> forfeitsByCause() {
        return Collections.unmodifiableMap(forfeits);
    }

    /** Of the games in which it sank the fleet. */
    public Histogram shots() {
        return shots;
    }

    public double microsPerMove() {
        return nanos / 1e3 / moves;
    }

    public Heat hiding() {
        return hiding;
    }

    public Heat firing() {
        return firing;
    }
}
