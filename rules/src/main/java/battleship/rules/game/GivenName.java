package battleship.rules.game;

import battleship.rules.Seat;
import battleship.rules.words.Message;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The name that the game gives to a computer, or to a person who chose none. */
public final class GivenName {
    private final String stored;
    private final Supplier<Message> shown;
    private final Supplier<Message> shortened;

    private GivenName(String stored, Supplier<Message> shown, Supplier<Message> shortened) {
        this.stored = stored;
        this.shown = shown;
        this.shortened = shortened;
    }

    public static GivenName person(int number) {
        Supplier<Message> shown = () -> Message.of("player.unnamed").with("number", number);
        return new GivenName("Player " + number, shown, shown);
    }

    /** For a game's only computer. */
    public static GivenName computer(String level) {
        return new GivenName(
                "Computer (" + level + ")",
                () -> Message.of("player.computer").with("level", level),
                () -> Message.of("player.short-computer"));
    }

    public static GivenName computer(String level, int number) {
        return new GivenName(
                "Computer " + number + " (" + level + ")",
                () -> Message.of("player.numbered-computer")
                        .with("number", number)
                        .with("level", level),
                () -> Message.of("player.short-numbered-computer").with("number", number));
    }

    /** As records and JSON have it, in every language and every release. */
    public String stored() {
        return stored;
    }

    public Message shown() {
        return shown.get();
    }

    Message shortened() {
        return shortened.get();
    }

    /** With every number, since a player keeps theirs when a rematch moves them to another seat. */
    static Stream<GivenName> all(String kind) {
        return Stream.concat(
                Stream.of(computer(kind)),
                Seat.forPlayers(8).stream()
                        .flatMap(seat -> Stream.of(person(seat.number()), computer(kind, seat.number()))));
    }
}
