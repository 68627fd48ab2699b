package battleship.arena.results;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Comparator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game that may be a bot's best or worst. Nearly all are dropped, so its record is written only when it is wanted. */
public final class NotableGame implements Serializable {
    private static final Comparator<NotableGame> BEST_FIRST = Comparator.<NotableGame>comparingInt(game -> game.cost)
            .thenComparingInt(game -> game.tieBreak)
            .thenComparingLong(game -> game.number);

    private final long number;
    private final int cost;
    private final int tieBreak;
    private final transient Supplier<String> source;
    private @Nullable String record;

    NotableGame(long number, BotResult result) {
        this.number = number;
        cost = result.cost();
        tieBreak = result.tieBreak();
        source = result.record();
    }

    public long number() {
        return number;
    }

    /** See {@link BotResult#cost}. */
    public int cost() {
        return cost;
    }

    public synchronized String record() {
        if (record == null) {
            record = source.get();
        }
        return record;
    }

    boolean isBetterThan(NotableGame other) {
        return BEST_FIRST.compare(this, other) < 0;
    }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        record();
        out.defaultWriteObject();
    }
}
