package battleship.terminal.online;

import battleship.console.draw.Layout;
import battleship.console.screen.Choice;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.json.Json;
import battleship.rules.Verdict;
import battleship.rules.notation.RuleBook;
import battleship.rules.presentation.Conclusion;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.terminal.Attempt;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A tournament's standings, and what there is to do. It gives way to the player's game as soon as that opens. */
public record TournamentScreen(Session session, RemoteTournament tournament, ObjectNode naming) {
    private static final int LEADERS = 8;

    TournamentScreen(Session session, RemoteTournament tournament) {
        this(session, tournament, Json.object());
    }

    public Screen now() {
        return now(List.of());
    }

    /** With something that has just happened. */
    Screen now(List<Message> news) {
        Optional<String> last = session.current().map(game -> game.link().game());
        Optional<RemoteGame> next = tournament
                .gameToPlay()
                .filter(link -> !last.equals(Optional.of(link.game())))
                .flatMap(session.seats()::own);
        if (next.isPresent()) {
            session.ring();
            return new RoundGame(this, next.get()).opening();
        }
        Message title = Message.of("tournament.heading")
                .with("name", Text.shortened(tournament.standings().path("name").asText()))
                .with("rules", RuleBook.headline(tournament.setup()));
        return Screens.choices(
                title, choices(), facts(news), () -> Attempt.of(() -> now(news)).value());
    }

    private List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (!tournament.isOver() && !tournament.isEntered() && !tournament.isRemoved()) {
            choices.add(doing(
                    Message.of("tournament.enter"),
                    Message.of("tournament.enter.about"),
                    () -> tournament.enter(naming)));
        }
        if (!tournament.isOver()) {
            choices.add(doing(Message.of("tournament.wait"), Message.of("tournament.wait.about"), tournament::refresh));
        }
        if (tournament.isOrganiser() && !tournament.isOver()) {
            choices.add(
                    tournament.state().equals("open")
                            ? doing(
                                    Message.of("tournament.start"),
                                    Message.of("tournament.start.about"),
                                    () -> tournament.send("/start"))
                            : doing(
                                    Message.of("tournament.finish"),
                                    Message.of("tournament.finish.about"),
                                    () -> tournament.send("/finish")));
        }
        if (!tournament.isOver() && tournament.isEntered()) {
            choices.add(doing(
                    Message.of("tournament.withdraw"),
                    Message.of("tournament.withdraw.about"),
                    () -> tournament.send("/withdraw")));
        }
        choices.add(new Choice(
                Message.of("tournament.leave"), Message.verbatim(""), () -> Verdict.accept(Screens.goodbye())));
        return choices;
    }

    private List<String> facts(List<Message> news) {
        List<String> lines = new ArrayList<>();
        session.current().ifPresent(last -> {
            Conclusion.of(last.publicView())
                    .ifPresent(end -> lines.addAll(Layout.wrap(end.sentence(last.publicView()))));
            last.steadyNotices().forEach(notice -> lines.addAll(Layout.wrap(notice)));
        });
        lines.addAll(tournament.table(LEADERS));
        List<Message> sentences = new ArrayList<>(news);
        if (tournament.isRemoved()) {
            sentences.add(Message.of("tournament.you-were-removed"));
        }
        sentences.add(tournament.progress());
        if (tournament.state().equals("open")) {
            sentences.add(Message.of("clock.turn")
                    .with(
                            "turn",
                            Notices.duration(
                                    tournament.standings().path("clock").asInt())));
            sentences.addAll(tournament.invitation());
        }
        sentences.forEach(sentence -> lines.addAll(Layout.wrap(sentence)));
        return lines;
    }

    private Choice doing(Message word, Message description, Runnable request) {
        return new Choice(
                word,
                description,
                () -> Attempt.of(() -> {
                    request.run();
                    return now();
                }));
    }
}
