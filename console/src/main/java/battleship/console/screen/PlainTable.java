package battleship.console.screen;

import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.port.Hint;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import java.util.List;

/** A game in which every player is a person at this keyboard. */
final class PlainTable implements Port {
    private final RandomPlacer placer;
    private Game game;

    private PlainTable(Game game, RandomPlacer placer) {
        this.game = game;
        this.placer = placer;
    }

    static Verdict<Port> open(Setup setup, RandomPlacer placer) {
        Game start = Game.start(setup);
        return setup.rules()
                .contest()
                .hider()
                .map(nobody ->
                        placer.complete(setup.dock(nobody)).then(hidden -> start.play(new Move.Place(nobody, hidden))))
                .orElse(Verdict.accept(start))
                .map(ready -> new PlainTable(ready, placer));
    }

    @Override
    public List<Seat> seatsHere() {
        return game.setup().seats();
    }

    @Override
    public Verdict<View> send(Move move) {
        Verdict<Game> next = game.play(move);
        game = next.value().orElse(game);
        return next.map(played -> played.viewFor(move.seat()));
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
        return Verdict.refuse(Reason.NOT_NOW.because(Message.of("hint.needs-full-program")));
    }

    @Override
    public Verdict<Port> rematch() {
        return open(game.setup().rematch(), placer);
    }
}
