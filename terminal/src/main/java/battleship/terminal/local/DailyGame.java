package battleship.terminal.local;

import battleship.console.draw.Style;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.daily.Daily;
import battleship.rules.daily.DailyLog;
import battleship.rules.daily.DailyResult;
import battleship.rules.daily.Start;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import battleship.table.Par;
import battleship.terminal.Background;
import battleship.terminal.saved.DailyLogFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The game that is a day's one try. It tells the log how far it has come, and ends in a result to share. */
final class DailyGame implements Port {
    private final Daily daily;
    private final Port game;
    private final DailyLogFile log;
    private final CompletableFuture<Integer> par;
    private final Message about;
    private final Style style;

    DailyGame(Daily daily, Port game, DailyLogFile log, Style style) {
        this.style = style;
        this.daily = daily;
        this.game = game;
        this.log = log;
        // The expert hunts while the player does, so that the result is not kept waiting.
        par = Background.start("par", () -> Par.of(daily));
        log.add(DailyLog.lineFor(daily, game.publicView()));
        DailyLog past = log.read();
        about = past.start(daily) == Start.LATE
                ? past.streakLine(daily)
                : Message.of("daily.summary")
                        .with("state", Message.of("daily.about"))
                        .with("count", past.streak(daily));
    }

    @Override
    public Verdict<View> send(Move move) {
        Verdict<View> played = game.send(move);
        log.add(DailyLog.lineFor(daily, game.publicView()));
        return played;
    }

    @Override
    public Optional<DailyResult> dailyResult() {
        if (publicView().ending().isEmpty()) {
            return Optional.empty();
        }
        DailyResult result = DailyResult.of(daily, publicView(), par.join(), log.read());
        log.add(DailyLog.lineFor(daily, result.score()));
        return Optional.of(result);
    }

    @Override
    public List<Message> notices() {
        if (style == Style.TRANSCRIPT) {
            return List.of(about);
        }
        List<Message> score = new ArrayList<>(List.of(Message.of("count.shots")
                .with("count", publicView().tally(Seat.FIRST).shots())));
        if (par.isDone()) {
            score.add(Message.of("figures.par").with("par", par.join()));
        }
        return List.of(about, Message.of("facts").with("facts", score));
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
