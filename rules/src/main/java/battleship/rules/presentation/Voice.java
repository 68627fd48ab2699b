package battleship.rules.presentation;

import battleship.rules.Answer;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** How the news is told. */
public enum Voice {
    /** Everyone by their whole name, and each sinking left for {@link Sinkings} to announce. */
    ANNOUNCER {
        @Override
        Map<Seat, Person> people(View view) {
            return named(Names.ofEveryone(view.setup()), view.setup()::displayName);
        }

        @Override
        Optional<Seat> target(Event.Fired volley, Setup setup) {
            return volley.target();
        }

        @Override
        Message total(List<Answer> hits, Rules rules) {
            return TotalWords.count(hits, rules);
        }

        @Override
        List<Message> ofAWeapon(List<Message> eachCell, List<Message> hitsAndMisses) {
            return eachCell;
        }

        /** Scripts read this from a pipe, so it keeps calling the hit rate accuracy. */
        @Override
        Message hitRate(long percent) {
            return Message.of("result.accuracy").with("percent", percent);
        }
    },
    /** To the viewer as "you", in as few words as will do. */
    COMPANION {
        @Override
        Map<Seat, Person> people(View view) {
            return named(Names.of(view), view.setup()::shortName);
        }

        @Override
        Optional<Seat> target(Event.Fired volley, Setup setup) {
            return GameSize.of(setup).choiceOfTarget(volley);
        }

        @Override
        Message total(List<Answer> hits, Rules rules) {
            return Message.of("items").with("items", TotalWords.of(hits, rules));
        }

        @Override
        List<Message> ofAWeapon(List<Message> eachCell, List<Message> hitsAndMisses) {
            return hitsAndMisses;
        }

        @Override
        Message hitRate(long percent) {
            return Message.of("result.hit-rate").with("percent", percent);
        }
    };

    abstract Map<Seat, Person> people(View view);

    /** The player fired at, where they are to be named. */
    abstract Optional<Seat> target(Event.Fired volley, Setup setup);

    /** What one fleet said to a volley. */
    abstract Message total(List<Answer> hits, Rules rules);

    /** Which account to give of the cells that a weapon fired on. */
    abstract List<Message> ofAWeapon(List<Message> eachCell, List<Message> hitsAndMisses);

    abstract Message hitRate(long percent);

    private static Map<Seat, Person> named(Names names, Function<Seat, Message> name) {
        Map<Seat, Person> people = new EnumMap<>(Seat.class);
        names.setup().seats().forEach(seat -> people.put(seat, names.person(seat, name.apply(seat))));
        return people;
    }
}
