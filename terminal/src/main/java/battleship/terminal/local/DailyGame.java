package battleship.terminal.local;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.daily.Daily;
import battleship.rules.daily.DailyLog;
import battleship.rules.daily.DailyResult;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import battleship.table.Par;
import battleship.terminal.saved.DailyLogFile;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The game that is a day's one try. It tells the log how far it has come, and ends in a result to share. */
final class DailyGame implements Port {
    private final Daily daily;
    private final Port game;
    private final DailyLogFile log;
    private final CompletableFuture<Integer> par;
    private final int streak;

    DailyGame(Daily daily, Port game, DailyLogFile log) {
        this.daily = daily;
        this.game = game;
        this.log = log;
        // The expert hunts while the player does, so that the result is not kept waiting.
        par = CompletableFuture.supplyAsync(() -> Par.of(daily), work -> {
            Thread thread = new Thread(work, "par");
            thread.setDaemon(true);
            thread.start();
        });
        log.add(DailyLog.lineFor(daily, game.publicView()));
        streak = log.read().streak(daily);
    }

    @Override
    public Verdict<View> send(Move move) {
        Verdict<View> played = game.send(move);
        log.add(DailyLog.lineFor(daily, game.publicView()));
        return played;
    }

    @Override
    public Optional<DailyResult> dailyResult() {
        return publicView().ending().map(over -> DailyResult.of(daily, publicView(), par.join(), log.read()));
    }

    @Override
    public List<Message> notices() {
        return List.of(Message.of("daily.summary")
                .with("state", Message.of("daily.about"))
                .with("count", streak));
    }

    @Override
    public List<Seat> seatsHere() {
        return game.seatsHere();
    }

    @Override
    public View viewFor(Seat seat) {
        return game.viewFor(seat);
    }

    @Override
    public View publicView() {
        return game.publicView();
    }

    @Override
    public Verdict<Hint> hint(Seat seat) {
        return game.hint(seat);
    }

    @Override
    public Verdict<Port> rematch() {
        return game.rematch();
    }
}
