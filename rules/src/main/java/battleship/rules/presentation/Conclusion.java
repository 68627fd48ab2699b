package battleship.rules.presentation;

import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways in which a game comes out. The first that applies is the one. */
public enum Conclusion {
    WON {
        @Override
        Stream<Seat> concerned(View end) {
            return end.winners().stream();
        }

        @Override
        public Message sentence(View end) {
            return Message.of("result.winners")
                    .with("count", end.winners().size())
                    .with("players", names(end));
        }
    },
    TIED {
        @Override
        Stream<Seat> concerned(View end) {
            return end.tied().stream();
        }

        @Override
        public Message sentence(View end) {
            return Message.of("result.tied").with("players", names(end));
        }
    },
    NOBODY_PLACED {
        @Override
        Stream<Seat> concerned(View end) {
            return end.departures().stream()
                    .filter(departure -> departure.exit() == Exit.TIMED_OUT)
                    .map(Event.Left::seat)
                    .filter(end.setup().owners()::contains)
                    .filter(owner -> end.fleet(owner).isEmpty());
        }

        @Override
        public Message sentence(View end) {
            return Message.of("result.nobody-placed");
        }
    },
    GIVEN_UP {
        @Override
        Stream<Seat> concerned(View end) {
            return end.setup().seats().stream();
        }

        @Override
        public Message sentence(View end) {
            return Message.of("result.nobody-wins");
        }
    };

    /** Nothing, until the game is over. */
    public static Optional<Conclusion> of(View view) {
        return view.ending().stream()
                .flatMap(ending -> Stream.of(values()))
                .filter(way -> way.concerned(view).findAny().isPresent())
                .findFirst();
    }

    public abstract Message sentence(View end);

    /** The players of whom it is true, if it is true at all. */
    abstract Stream<Seat> concerned(View end);

    List<Message> names(View end) {
        return concerned(end).map(end.setup()::displayName).toList();
    }
}
