package battleship.terminal.online;

import battleship.console.draw.Display;
import battleship.console.screen.Input;
import battleship.console.screen.Screen;
import battleship.rules.game.Phase;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** An entrant's game. One that the host removes never ends, so its screens then give way to the standings. */
final class RoundGame {
    private static final int NOT_FOUND = 404;

    private final TournamentScreen standings;
    private final RemoteGame game;
    private boolean isRemoved;

    RoundGame(TournamentScreen standings, RemoteGame game) {
        this.standings = standings;
        this.game = game;
    }

    Screen opening() {
        standings.tournament().onChange(this::lookForTheGame);
        return untilRemoved(standings.session().screenFor(game));
    }

    private void lookForTheGame() {
        boolean hasResult = standings
                .tournament()
                .gameToPlay()
                .filter(link -> link.game().equals(game.link().game()))
                .isEmpty();
        if (isRemoved || !hasResult || game.publicView().phase() == Phase.OVER) {
            return;
        }
        try {
            game.refresh();
        } catch (Api.Declined declined) {
            // Any other refusal is met by the game's own connection, which deals with it.
            isRemoved = declined.status() == NOT_FOUND;
            if (isRemoved) {
                standings.session().leave();
            }
        }
    }

    private Screen untilRemoved(Screen screen) {
        return new Screen() {
            @Override
            public void show(Display display) {
                screen.show(display);
            }

            @Override
            public Optional<Screen> next(Supplier<Input> inputs) {
                return screen.next(inputs)
                        .map(next -> isRemoved
                                ? standings.now(List.of(Message.of("tournament.game-removed")))
                                : untilRemoved(next));
            }
        };
    }
}
