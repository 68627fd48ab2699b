package battleship.app.study;

import battleship.app.options.CommonOptions;
import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.formats.record.GameRecord;
import battleship.requests.ReviewJson;
import battleship.rules.Seat;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import battleship.solver.review.Grade;
import battleship.solver.review.MistakeKind;
import battleship.solver.review.Review;
import battleship.terminal.Io;
import battleship.terminal.Progress;
import battleship.terminal.dialogue.ScreenSession;
import battleship.terminal.online.Destination;
import battleship.terminal.online.Session;
import battleship.terminal.review.Readers;
import battleship.terminal.review.ReviewWords;
import battleship.terminal.saved.SavedGames;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Grade each shot of a game, and tell skill from luck.")
public final class ReviewCommand implements Callable<Integer> {

    private final Io io;

    @Parameters(
            paramLabel = "FILE|LINK",
            arity = "0..1",
            description = "A game record, or the link of a finished online game. Default: the latest game.")
    private @Nullable String game;

    @Option(
            names = "--plain",
            description = "Print a table of all the shots, even on a terminal that could step through them.")
    private boolean plain;

    @Option(names = "--json", description = "Print the review as JSON.")
    private boolean json;

    public ReviewCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        GameRecord record = record();
        if (json) {
            io.display()
                    .print(List.of(Json.write(json(review(record), record.last().publicView()))));
        } else if (plain || !ScreenSession.review(record, io)) {
            print(record);
        }
        return 0;
    }

    private GameRecord record() throws IOException {
        if (game == null) {
            return CommonOptions.record(
                    new SavedGames(io.dataFolder())
                            .all().stream().findFirst().orElseThrow(() -> new BadInput(Message.of("saved.no-games"))),
                    io);
        }
        if (new File(game).exists() || !game.matches("(?i)https?://.*|[^/]+/g/\\w+/?")) {
            return CommonOptions.record(Path.of(game), io);
        }
        Destination place = Destination.parse(game);
        if (place.kind() != Destination.Kind.GAME) {
            throw new BadInput(Message.of("review.not-a-game"));
        }
        try (Session session = new Session(io, new Session.Options(Optional.empty(), io::ring))) {
            return GameRecord.read(session.accounts().on(place.api()).record(place.game()));
        }
    }

    private Review review(GameRecord record) {
        View last = record.last().publicView();
        try (Progress progress = new Progress(io)) {
            progress.show(Message.of("label.shots").text(), last.shots().size());
            return Review.of(last, version -> record.games().get(version).publicView(), progress::add);
        }
    }

    /** The server's review, with the shots and names that its readers take from the game's view. */
    private static ObjectNode json(Review review, View last) {
        ObjectNode json = ReviewJson.write(review, last);
        Iterator<JsonNode> shots = json.get("shots").iterator();
        for (Grade grade : review.grades()) {
            Shot shot = grade.shot();
            ObjectNode graded = ((ObjectNode) shots.next())
                    .put("seat", shot.seat().index())
                    .put("cell", last.rules().cellNames().name(shot.cell()))
                    .put(
                            "result",
                            grade.answered()
                                    .<String>match(own -> Json.word(own.answer().result()), total -> "unknown"))
                    .put("kind", MistakeKind.of(grade, review).map(Json::word).orElse(null))
                    .put("why", grade.why().map(Message::english).orElse(null));
            shot.target().ifPresent(target -> graded.put("target", target.index()));
        }
        for (Seat seat : last.setup().seats()) {
            ((ObjectNode) json.get("players").get(seat.index()))
                    .put("name", last.setup().name(seat));
        }
        return json;
    }

    private void print(GameRecord record) {
        View last = record.last().publicView();
        Review review = review(record);
        Display display = io.display();
        display.say(Ink.ASIDE, Message.of("review.heading").with("rules", RuleBook.headline(last.setup())));
        if (last.turns().isEmpty()) {
            display.say(Message.of("review.no-shots"));
            return;
        }
        ReviewWords words = new ReviewWords(review, display.style().names(Readers.of(last.setup())));
        display.skipLine();
        display.print(words.table());
        for (Seat seat : words.seats()) {
            display.skipLine();
            display.say(Ink.HEADING, io.isTerminal() ? words.figures(seat) : words.heading(seat));
            words.skillAndLuck(seat).forEach(display::say);
            words.costliest(seat).forEach(display::say);
            review.card(seat).onWeapons(last.rules()).forEach(display::say);
        }
        display.skipLine();
        display.say(Ink.ASIDE, words.method());
    }
}
