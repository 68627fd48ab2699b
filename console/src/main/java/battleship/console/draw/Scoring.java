package battleship.console.draw;

import static java.util.Objects.requireNonNull;

import battleship.rules.Contest;
import battleship.rules.Rules;
import battleship.rules.game.View;
import battleship.rules.presentation.Names;
import battleship.rules.presentation.Tallies;
import battleship.rules.words.Message;
import java.util.Map;
import java.util.stream.Stream;

/** What decides a game, and so whether there is a score to show. */
enum Scoring {
    LAST_AFLOAT {
        @Override
        Stream<Message> scores(View view, Names names) {
            return Stream.empty();
        }
    },
    HITS {
        @Override
        Stream<Message> scores(View view, Names names) {
            return Stream.of(Message.of("board.scores").with("scores", Tallies.points(view, names::full)));
        }
    };

    private static final Map<Contest, Scoring> OF_CONTEST =
            Map.of(Contest.BATTLE, LAST_AFLOAT, Contest.RACE, HITS, Contest.SOLO, HITS);

    static Scoring of(Rules rules) {
        return requireNonNull(OF_CONTEST.get(rules.contest()));
    }

    abstract Stream<Message> scores(View view, Names names);
}
