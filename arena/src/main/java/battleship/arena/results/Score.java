package battleship.arena.results;

import battleship.bots.Forfeit;
import battleship.rules.Board;
import battleship.rules.text.Text;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** One bot's totals. They take the same memory after any number of games. */
public final class Score {
    private final String command;
    private final Histogram shots;
    private final CellShares hiding;
    private final CellShares firing;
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
        hiding = new CellShares(board);
        firing = new CellShares(board);
    }

    void add(BotResult botResult) {
        // A bot that failed to start has only its command line for a name.
        if (botResult.forfeit().isEmpty() || !botResult.name().equals(Text.shortened(command))) {
            name = botResult.name();
        }
        games++;
        wins += botResult.end() == BotResult.End.LOST ? 0 : 1;
        botResult.forfeit().ifPresent(cause -> forfeits.merge(cause, 1L, Long::sum));
        if (botResult.end() == BotResult.End.SANK_THE_FLEET) {
            shots.add(botResult.fired().size());
        }
        moves += botResult.fired().size();
        nanos += botResult.nanos();
        hiding.add(botResult.fleet());
        firing.add(botResult.fired());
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

    public CellShares hiding() {
        return hiding;
    }

    public CellShares firing() {
        return firing;
    }
}
