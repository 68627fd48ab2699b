package battleship.server.store;

import battleship.rules.words.Message;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Everything that is stored. Any call may throw {@link Unavailable}; a write that does may or may not have been made. */
public final class Store implements AutoCloseable {
    private final Database database;
    private final Committer committer;
    private final AtomicInteger tokensEnded = new AtomicInteger();
    private volatile Consumer<String> lateWrites = game -> {};

    public Store(Database database) {
        this.database = database;
        committer = new Committer(database, game -> lateWrites.accept(game));
    }

    public GameStore games() {
        return new GameStore(database);
    }

    public PlayerStore players() {
        return new PlayerStore(database);
    }

    public SeatStore seats() {
        return new SeatStore(database);
    }

    public TokenStore tokens() {
        return new TokenStore(database);
    }

    public RatingStore ratings() {
        return new RatingStore(database);
    }

    public ChatStore chat() {
        return new ChatStore(database);
    }

    public TournamentStore tournaments() {
        return new TournamentStore(database);
    }

    public AdminStore admin() {
        return new AdminStore(database);
    }

    /** Whoever remembers that a token or a key is good must ask again once this has risen. */
    public int timesTokensEnded() {
        return tokensEnded.get();
    }

    public void noteTokensEnded() {
        tokensEnded.incrementAndGet();
    }

    /** Leaves no trace in SQLite's files of what has been removed. Says whether it could, just now. */
    public boolean eraseThePast() {
        return database.emptyTheLog();
    }

    public boolean isShared() {
        return database.isShared();
    }

    /** The listener hears of a game whose write threw, and then was made after all. It must not block. */
    public void onLateWrite(Consumer<String> listener) {
        lateWrites = listener;
    }

    /** Returns once the change is durable; or false, if it has lost to another and nothing was stored. */
    public boolean apply(Change change) {
        return apply("", change);
    }

    /** The same for a change to one game. */
    public boolean apply(String game, Change change) {
        return committer.write(game, change);
    }

    /** Each unbroken run of any server, the earliest first. */
    public List<Period> runs() {
        return database.query(
                "SELECT up_from, up_until FROM runs ORDER BY up_from",
                row -> new Period(row.getLong(1), row.getLong(2)));
    }

    /** Each run has a row of its own, so no server waits for another's. */
    public void extendRun(String id, Period run) {
        apply(Change.update(
                "INSERT INTO runs VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET up_until = excluded.up_until",
                id,
                run.from(),
                run.until()));
    }

    /** Throws unless the database can be read, and writes are not failing. */
    public void check() {
        games().phase("");
        if (committer.isFailing()) {
            throw new Unavailable(Message.of("problem.cannot-store"));
        }
    }

    /** Finishes the writes that are waiting. */
    @Override
    public void close() {
        committer.close();
    }
}
