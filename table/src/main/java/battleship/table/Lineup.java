package battleship.table;

import battleship.rules.Limit;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Verdict;
import battleship.rules.game.GivenName;
import battleship.rules.game.Player;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.solver.play.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns {@code human}, {@code human:NAME} and levels into players with names. */
public final class Lineup {
    private Lineup() {}

    public static Verdict<List<Player>> of(List<String> kinds) {
        long computers = kinds.stream()
                .filter(kind -> Level.named(kind.strip()).isPresent())
                .count();
        List<Verdict<Player>> players = new ArrayList<>();
        for (String kind : kinds) {
            players.add(player(kind.strip(), players.size() + 1, computers));
        }
        return Verdict.all(players).check(Lineup::namesakes);
    }

    /** A name that a person has just typed, tidied, or what is wrong with it. Stored names are not held to this. */
    public static Verdict<String> newName(String typed) {
        return Verdict.accept(typed.strip()).check(Limit::faultsInNewName);
    }

    /** The name for someone who joins a game. A stranger is not turned away for having another player's. */
    public static String nameAtTheTable(String wanted, List<Player> players) {
        List<String> taken = players.stream()
                .flatMap(player -> player.name().stream())
                .map(Text::appearance)
                .toList();
        String name = wanted;
        for (int number = 2; taken.contains(Text.appearance(name)); number++) {
            name = Text.cut(wanted, Limit.NAME_LENGTH - " (2)".length()) + " (" + number + ")";
        }
        return name;
    }

    /** What everyone sees a bot as. It leaves room for the number of a namesake. */
    public static String nameOfABot(String own) {
        String name =
                Text.cut(own.strip(), Limit.NAME_LENGTH - " (bot) (2)".length()).strip();
        return newName(name).value().map(fit -> fit + " (bot)").orElse("(bot)");
    }

    /** Whether this release can play a seat of a stored game. */
    public static boolean knows(Player player) {
        return player.isHuman() || Level.named(player.kind()).isPresent();
    }

    private static Verdict<Player> player(String kind, int number, long computers) {
        String[] parts = kind.split(":", 2);
        if (parts[0].equalsIgnoreCase(Player.HUMAN)) {
            return newName(
                            parts.length == 2
                                    ? parts[1]
                                    : GivenName.person(number).stored())
                    .map(Player::person);
        }
        return Verdict.found(
                        Level.named(kind),
                        () -> Reason.UNREADABLE.because(Message.of("players.unknown")
                                .with("text", Text.shortened(kind))
                                .withTexts(
                                        "levels",
                                        Arrays.stream(Level.values())
                                                .map(Level::toString)
                                                .toList())))
                .map(level -> new Player(
                        level.toString(),
                        Optional.of((computers > 1
                                        ? GivenName.computer(level.toString(), number)
                                        : GivenName.computer(level.toString()))
                                .stored())));
    }

    private static Stream<Refusal> namesakes(List<Player> players) {
        Set<String> seen = new HashSet<>();
        return players.stream()
                .flatMap(player -> player.name().stream())
                .filter(name -> !seen.add(Text.appearance(name)))
                .map(name -> Reason.MEANINGLESS.because(
                        Message.of("players.same-name").with("name", Text.shortened(name))));
    }
}
