package battleship.rules.game;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import battleship.rules.Contest;
import battleship.rules.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ways in which a game can end, and who then wins. */
enum Finish {
    LAST_TEAM_LEFT {
        @Override
        boolean isReached(Scoreboard scoreboard) {
            return scoreboard.teamsLeft() == 1;
        }

        @Override
        Optional<Seat> winner(Scoreboard scoreboard) {
            Event.Left last =
                    scoreboard.departures().get(scoreboard.departures().size() - 1);
            return last.exit().contenders(scoreboard).stream().findAny();
        }
    },
    HIDDEN_FLEET_SUNK {
        @Override
        boolean isReached(Scoreboard scoreboard) {
            return scoreboard.departures().stream().anyMatch(departure -> departure.seat() == Seat.NOBODY);
        }

        @Override
        Optional<Seat> winner(Scoreboard scoreboard) {
            return leaders(scoreboard).stream()
                    .filter(not(tied(scoreboard)::contains))
                    .findAny();
        }

        @Override
        List<Seat> tied(Scoreboard scoreboard) {
            List<Seat> leaders = leaders(scoreboard);
            return leaders.stream()
                    .filter(seat -> leaders.stream().anyMatch(not(seat::equals)))
                    .toList();
        }

        /** Of the players still in, those whom none has out-hit. */
        private List<Seat> leaders(Scoreboard scoreboard) {
            List<Seat> playing = scoreboard.playing();
            return playing.stream()
                    .filter(seat -> playing.stream()
                            .noneMatch(rival -> scoreboard.tally(rival).hits()
                                    > scoreboard.tally(seat).hits()))
                    .sorted()
                    .toList();
        }
    },
    GAVE_UP {
        @Override
        boolean isReached(Scoreboard scoreboard) {
            return scoreboard.order().isEmpty();
        }

        @Override
        Optional<Seat> winner(Scoreboard scoreboard) {
            return Optional.empty();
        }
    };

    private static final Map<Contest, List<Finish>> OF_CONTEST = Map.of(
            Contest.BATTLE, List.of(LAST_TEAM_LEFT),
            Contest.RACE, List.of(HIDDEN_FLEET_SUNK, LAST_TEAM_LEFT),
            Contest.SOLO, List.of(HIDDEN_FLEET_SUNK, GAVE_UP));

    /** How the game has ended, once it has. */
    static Optional<Finish> of(Scoreboard scoreboard) {
        return requireNonNull(OF_CONTEST.get(scoreboard.setup().rules().contest())).stream()
                .filter(finish -> finish.isReached(scoreboard))
                .findFirst();
    }

    abstract boolean isReached(Scoreboard scoreboard);

    abstract Optional<Seat> winner(Scoreboard scoreboard);

    List<Seat> tied(Scoreboard scoreboard) {
        return List.of();
    }
}
