package battleship.terminal.online;

import battleship.console.draw.Layout;
import battleship.console.screen.Choice;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.fairplay.Terms;
import battleship.rules.Rules;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.words.Message;
import battleship.terminal.Attempt;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Waiting for a stranger. After a while it offers the computer. */
public final class SearchScreen {
    private static final Duration BEFORE_THE_COMPUTER = Duration.ofSeconds(30);

    private final Session session;
    private final Api api;
    private final ObjectNode naming;
    private final Rules preset;
    private final long since = System.nanoTime();

    private SearchScreen(Session session, Api api, ObjectNode naming, Rules preset) {
        this.session = session;
        this.api = api;
        this.naming = naming;
        this.preset = preset;
    }

    public static Screen start(Session session, Api api, ObjectNode naming, Rules preset) {
        SearchScreen search = new SearchScreen(session, api, naming, preset);
        session.seats().pair(api, naming, preset);
        session.wakeAfter(BEFORE_THE_COMPUTER);
        return search.now();
    }

    private Screen now() {
        RemoteGame game = session.seats().followPairing();
        if (!game.isSearch()) {
            session.ring();
            return session.screenFor(game);
        }
        boolean isStopped = game.publicView().phase() == Phase.OVER;
        List<Choice> choices = new ArrayList<>();
        choices.add(new Choice(
                Message.of("tournament.wait"),
                Message.of("search.wait.about"),
                () -> Attempt.of(() -> isStopped ? start(session, api, naming, preset) : now())));
        if (isStopped || System.nanoTime() - since >= BEFORE_THE_COMPUTER.toNanos()) {
            choices.add(new Choice(
                    Message.of("menu.computer"),
                    Message.of("search.computer"),
                    () -> Attempt.of(this::playTheComputer)));
        }
        return Screens.choices(
                isStopped ? Message.of("search.stopped") : Message.of("search.looking"),
                choices,
                isStopped ? Layout.wrap(Message.of("search.dropped")) : List.of(),
                () -> Attempt.of(this::now).value());
    }

    /** Someone may have come in the last moment.  */
    private Screen playTheComputer() {
        session.current().ifPresent(RemoteGame::refresh);
        RemoteGame search = session.seats().followPairing();
        if (!search.isSearch()) {
            return now();
        }
        if (search.publicView().phase() == Phase.WAITING) {
            search.play(Move.Resign.by(search.seatsHere().get(0)));
        }
        ObjectNode body = naming.deepCopy().put("rules", preset.name());
        body.putArray("players").add(Player.HUMAN).add("hard");
        return session.screenFor(session.seats().host(api, body, new Terms(preset)));
    }
}
