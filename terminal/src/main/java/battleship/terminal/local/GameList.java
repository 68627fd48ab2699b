package battleship.terminal.local;

import static java.util.function.Predicate.not;

import battleship.console.draw.Layout;
import battleship.console.screen.Choice;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.input.BadInput;
import battleship.formats.record.GameRecord;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.presentation.Names;
import battleship.rules.presentation.Outcome;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.solver.play.Level;
import battleship.terminal.Attempt;
import battleship.terminal.Io;
import battleship.terminal.review.GradedGame;
import battleship.terminal.review.Readers;
import battleship.terminal.saved.GameNotes;
import battleship.terminal.saved.LevelRecord;
import battleship.terminal.saved.SavedGames;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The saved games with their results, the latest first, and the record against each level. */
public final class GameList {

    private static final int PAGE = 10;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    /** A game's last view, unless its record is damaged, and its line in the record against a level. */
    private record Saved(Path file, Optional<View> last, Optional<String> line) {}

    private final Io io;
    private final List<Saved> games;
    private final List<String> record = new ArrayList<>();

    public GameList(Io io) {
        this.io = io;
        SavedGames saved = new SavedGames(io.dataFolder());
        games = saved.all().stream().map(GameList::read).toList();
        saved.levelRecord()
                .sentences(games.stream().flatMap(game -> game.line().stream()).toList())
                .forEach(sentence -> record.addAll(Layout.wrap(sentence)));
    }

    public List<String> lines() {
        if (games.isEmpty()) {
            return Stream.concat(Layout.wrap(Message.of("saved.no-games")).stream(), record.stream())
                    .toList();
        }
        List<String> lines = new ArrayList<>();
        for (Saved game : games) {
            lines.add(Layout.padLeft(Integer.toString(lines.size() + 1), 3) + "  " + time(game) + "  " + about(game));
        }
        lines.add("");
        lines.addAll(record);
        lines.addAll(Layout.wrap(Message.of("saved.how-to-open")));
        return lines;
    }

    /** A page of the list, from this game on. */
    public Screen menu(LocalHost host, int first) {
        if (games.isEmpty()) {
            throw new BadInput(Message.of("saved.no-games"));
        }
        List<Choice> choices = new ArrayList<>();
        for (int at = first; at < Math.min(games.size(), first + PAGE); at++) {
            int number = at + 1;
            choices.add(new Choice(
                    Message.verbatim(time(games.get(at))),
                    Message.verbatim(about(games.get(at))),
                    () -> Attempt.of(() -> open(number, host))));
        }
        if (games.size() > first + PAGE) {
            choices.add(new Choice(
                    Message.of("saved.older"), Message.verbatim(""), () -> Attempt.of(() -> menu(host, first + PAGE))));
        }
        return Screens.choices(Message.of("saved.title"), choices, record);
    }

    /** Goes on with an unfinished game, and reviews a finished one. */
    public Screen open(int number, LocalHost host) {
        if (number < 1 || number > games.size()) {
            throw new BadInput(
                    games.isEmpty()
                            ? Message.of("saved.no-games")
                            : Message.of("saved.no-such-game")
                                    .with("number", number)
                                    .with("last", games.size()));
        }
        Path file = games.get(number - 1).file();
        GameRecord game = GameRecord.read(file);
        return game.last().phase() == Phase.OVER
                ? Screens.review(new GradedGame(
                        game.games(),
                        io.medium().style().names(Readers.of(game.last().setup())),
                        notes(file)::graded))
                : host.resume(Optional.of(file));
    }

    private static Saved read(Path file) {
        Optional<GameRecord> game = Attempt.of(() -> GameRecord.read(file)).value();
        return new Saved(file, game.map(read -> read.last().publicView()), game.flatMap(LevelRecord::lineFor));
    }

    private String time(Saved game) {
        return (io.isTerminal() ? DateTimeFormatter.ISO_LOCAL_DATE : TIME)
                .format(Instant.ofEpochMilli(game.file().toFile().lastModified())
                        .atZone(ZoneId.systemDefault()));
    }

    /** As much as fits beside the number and the time. */
    private String about(Saved game) {
        Message about = game.last()
                .map(last -> io.isTerminal()
                        ? figures(last, notes(game.file()))
                        : Message.of("saved.game")
                                .with("result", result(last))
                                .with("rules", last.rules().name())
                                .with(
                                        "players",
                                        last.setup().seats().stream()
                                                .map(last.setup()::displayName)
                                                .toList()))
                .orElseGet(() -> Message.of("saved.damaged")
                        .with("file", String.valueOf(game.file().getFileName())));
        String whole = Text.visible(about.text());
        int room = Layout.PAGE - 8 - time(game).length();
        return io.isTerminal() && Layout.width(whole) > room
                ? Layout.cut(whole, room - 1) + "…"
                : Layout.cut(whole, room);
    }

    /** The result and the reader's figures, and then the game, which is the first to be cut. */
    private static Message figures(View last, GameNotes notes) {
        Names names = Readers.of(last.setup());
        List<Message> facts = new ArrayList<>(List.of(result(last)));
        names.reader()
                .map(reader -> Message.of("count.shots")
                        .with("count", last.tally(reader).shots()))
                .filter(not(facts::contains))
                .ifPresent(facts::add);
        notes.accuracy()
                .ifPresent(accuracy -> facts.add(Message.of("figures.accuracy").with("accuracy", accuracy)));
        if (notes.hadHints()) {
            facts.add(Message.of("figures.hints"));
        }
        List<Message> others = last.setup().seats().stream()
                .filter(seat -> !names.reader().equals(Optional.of(seat)))
                .map(seat -> Level.named(last.setup().player(seat).kind())
                        .map(level -> Message.of("name.level").with("level", level.toString()))
                        .orElse(names.full(seat)))
                .toList();
        if (!others.isEmpty()) {
            facts.add(Message.of("items").with("items", others));
        }
        facts.add(RuleBook.name(last.rules()));
        return Message.of("facts").with("facts", facts);
    }

    private GameNotes notes(Path file) {
        return GameNotes.of(io.dataFolder(), file, unsaved -> {});
    }

    /** From the side of the one person who played, if there was one. */
    private static Message result(View last) {
        Setup setup = last.setup();
        Optional<Seat> person = Readers.of(setup).reader();
        if (last.phase() != Phase.OVER) {
            return Message.of("saved.unfinished");
        }
        if (setup.seats().size() == 1) {
            return last.winners().isEmpty()
                    ? Message.of("saved.gave-up")
                    : Message.of("count.shots")
                            .with("count", last.tally(Seat.FIRST).shots());
        }
        if (person.isPresent()) {
            return switch (Outcome.of(last, person.get())) {
                case WIN -> Message.of("saved.won");
                case DRAW -> Message.of("saved.draw");
                case LOSS -> Message.of("saved.lost");
            };
        }
        if (last.winners().isEmpty()) {
            return Message.of("saved.draw");
        }
        return Message.of("saved.won-by")
                .with("players", last.winners().stream().map(setup::shortName).toList());
    }
}
