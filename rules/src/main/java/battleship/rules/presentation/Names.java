package battleship.rules.presentation;

import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * What the players are called.
 *
 * @param setup who they are
 * @param reader the one who is called "You", if the screen is one person's
 */
public record Names(Setup setup, Optional<Seat> reader) {
    public static Names of(View view) {
        return new Names(view.setup(), view.you());
    }

    /** For a screen that several people share, where "You" could be any of them. */
    public static Names ofEveryone(Setup setup) {
        return new Names(setup, Optional.empty());
    }

    public Message full(Seat seat) {
        return person(seat, setup.displayName(seat)).inAList();
    }

    /** A computer goes without its level. */
    public Message brief(Seat seat) {
        return person(seat, setup.shortName(seat)).inAList();
    }

    /** What a prompt to this player starts with. */
    public Message calling(Seat seat) {
        return person(seat, setup.displayName(seat)).called();
    }

    /** The title of the viewer's board, so that it says whose it is. */
    public Message ownBoard(Seat viewer, Message title) {
        return person(viewer, setup.displayName(viewer)).ownBoard(title);
    }

    /** The same moment, for the news and the status to speak to the reader. */
    public View toReader(View view) {
        return new View(
                view.version(),
                view.phase(),
                view.turn(),
                reader,
                view.teamFleets(),
                view.scoreboard(),
                view.events(),
                view.ending());
    }

    Person person(Seat seat, Message name) {
        Map<Seat, Person> addressed = new EnumMap<>(Seat.class);
        reader.ifPresent(you -> addressed.put(you, new Person.You(name)));
        return addressed.getOrDefault(seat, new Person.Other(name));
    }
}
