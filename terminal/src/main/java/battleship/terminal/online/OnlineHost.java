package battleship.terminal.online;

import battleship.console.screen.Commentary;
import battleship.console.screen.Host;
import battleship.console.screen.Notebook;
import battleship.console.screen.Screen;
import battleship.formats.fleets.FleetFile;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Seas;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.port.Port;
import battleship.rules.presentation.Names;
import battleship.rules.words.Message;
import battleship.terminal.review.GradedGame;
import battleship.terminal.saved.CoachFile;
import java.util.List;
import java.util.Optional;

/** What the screens of an online game ask for, besides the game. */
record OnlineHost(Session session) implements Host {
    @Override
    public Verdict<Commentary> review(View end, Names names) {
        return GradedGame.of(end, names, accuracy -> {});
    }

    @Override
    public List<Message> offers() {
        return List.of(Message.of("over.review"));
    }

    @Override
    public Notebook notebook() {
        return session.notes();
    }

    @Override
    public Optional<Screen> menu() {
        return session.backToTheMenu();
    }

    @Override
    public Optional<Screen> sequel() {
        return session.tournament().map(followed -> new TournamentScreen(session, followed).now());
    }

    @Override
    public Verdict<Port> open(Rules rules, List<String> kinds, Seas seas) {
        return Verdict.refuse(Reason.NOT_NOW.because(Message.of("online.use-host")));
    }

    @Override
    public Verdict<Dock> place(String line, Dock dock) {
        return FleetFile.place(line, dock);
    }

    @Override
    public List<Fleet> favourites() {
        return CoachFile.favourites(session.dataFolder());
    }

    @Override
    public RandomPlacer placer() {
        return dock -> session.current().orElseThrow().complete(dock);
    }
}
