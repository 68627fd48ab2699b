package battleship.app;

import battleship.console.draw.Layout;
import battleship.console.screen.Choice;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.input.BadInput;
import battleship.formats.record.GameRecord;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.solver.play.Level;
import battleship.terminal.online.Attempt;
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
final class GameList {

    private static final int PAGE = 10;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    /** A game's last view, unless its record is damaged. */
    private record Saved(Path file, Optional<View> last) {}

    private final List<Saved> games;

    GameList(Path dataFolder) {
        games = new SavedGames(dataFolder)
                .all().stream()
                        .map(file -> new Saved(
                                file,
                                Attempt.of(() -> GameRecord.read(file).last().publicView())
                                        .value()))
                        .toList();
    }

    List<String> lines() {
        if (games.isEmpty()) {
            return Layout.wrap(Message.of("saved.no-games"));
        }
        List<String> lines = new ArrayList<>();
        for (Saved game : games) {
            lines.add(Layout.padLeft(Integer.toString(lines.size() + 1), 3) + "  " + time(game) + "  " + about(game));
        }
        lines.add("");
        lines.addAll(record());
        lines.addAll(Layout.wrap(Message.of("saved.how-to-open")));
        return lines;
    }

    /** A page of the list, from this game on. */
    Screen menu(LocalHost host, int first) {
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
        return Screens.choices(Message.of("saved.title"), choices, record());
    }

    /** Goes on with an unfinished game, and reviews a finished one. */
    Screen open(int number, LocalHost host) {
        if (number < 1 || number > games.size()) {
            throw new BadInput(
                    games.isEmpty()
                            ? Message.of("saved.no-games")
                            : Message.of("saved.no-such-game")
                                    .with("number", number)
                                    .with("last", games.size()));
        }
        Path file = games.get(number - 1).file();
        GameRecord record = GameRecord.read(file);
        return record.last().phase() == Phase.OVER
                ? Screens.review(new GradedGame(record.games()))
                : host.resume(Optional.of(file));
    }

    /** It counts the finished games of one person against one computer. */
    private List<String> record() {
        List<String> lines = new ArrayList<>();
        for (Level level : Level.values()) {
            List<View> played = games.stream()
                    .flatMap(game -> game.last().stream())
                    .filter(last -> last.phase() == Phase.OVER
                            && last.setup().players().stream()
                                    .map(Player::kind)
                                    .sorted()
                                    .toList()
                                    .equals(Stream.of(Player.HUMAN, level.toString())
                                            .sorted()
                                            .toList()))
                    .toList();
            long won = played.stream()
                    .filter(end -> end.winners().stream()
                            .anyMatch(seat -> end.setup().player(seat).isHuman()))
                    .count();
            long drawn = played.stream().filter(end -> end.winners().isEmpty()).count();
            if (!played.isEmpty()) {
                lines.addAll(Layout.wrap(Message.of("saved.record")
                        .with("level", level.toString())
                        .with("won", won)
                        .with("lost", played.size() - won - drawn)
                        .with("count", drawn)));
            }
        }
        return lines;
    }

    private static String time(Saved game) {
        return TIME.format(
                Instant.ofEpochMilli(game.file().toFile().lastModified()).atZone(ZoneId.systemDefault()));
    }

    /** As much as fits beside the number and the time. */
    private static String about(Saved game) {
        Message about = game.last()
                .map(last -> Message.of("saved.game")
                        .with("result", result(last))
                        .with("rules", last.rules().name())
                        .with(
                                "players",
                                last.setup().seats().stream()
                                        .map(last.setup()::displayName)
                                        .toList()))
                .orElseGet(() -> Message.of("saved.damaged")
                        .with("file", String.valueOf(game.file().getFileName())));
        return Layout.cut(Text.visible(about.text()), Layout.PAGE - 24);
    }

    /** From the side of the one person who played, if there was one. */
    private static Message result(View last) {
        Setup setup = last.setup();
        List<Seat> people = setup.seats().stream()
                .filter(seat -> setup.player(seat).isHuman())
                .toList();
        if (last.phase() != Phase.OVER) {
            return Message.of("saved.unfinished");
        }
        if (setup.seats().size() == 1) {
            return last.winners().isEmpty()
                    ? Message.of("saved.gave-up")
                    : Message.of("count.shots")
                            .with("count", last.tally(Seat.FIRST).shots());
        }
        if (last.winners().isEmpty()) {
            return Message.of("saved.draw");
        }
        if (people.size() == 1) {
            return last.winners().containsAll(people) ? Message.of("saved.won") : Message.of("saved.lost");
        }
        return Message.of("saved.won-by")
                .with("players", last.winners().stream().map(setup::shortName).toList());
    }
}
