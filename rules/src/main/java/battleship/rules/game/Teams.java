package battleship.rules.game;

import static java.util.function.Predicate.not;

import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Who plays with whom. The teams take the seats in rotation, so that turns alternate between them.
 *
 * @param all each team's seats. Where there are no teams, each player is one.
 * @param bySeat each seat's team
 */
public record Teams(List<List<Seat>> all, Map<Seat, List<Seat>> bySeat) {

    /** The numbers of teams that so many players can form. */
    private static final Map<Integer, List<Integer>> POSSIBLE =
            Map.of(4, List.of(2), 6, List.of(2, 3), 8, List.of(2, 4));

    /** Everyone for themselves. */
    static Teams none(int players) {
        return dealt(players, players);
    }

    /** So many equal teams, of two players or more. */
    static Verdict<Teams> of(int teams, int players) {
        List<Integer> possible = POSSIBLE.getOrDefault(players, List.of());
        return Expect.among(
                        possible,
                        teams,
                        () -> Reason.MEANINGLESS.because(Message.of("rules.unequal-teams")
                                .with("count", players)
                                .with("teams", teams)))
                .map(count -> dealt(count, players));
    }

    /** The teams that have several players: all of them, or none. */
    public List<List<Seat>> partnerships() {
        return all.stream().filter(team -> team.size() > 1).toList();
    }

    /** The seat and its partners. */
    public List<Seat> of(Seat seat) {
        return bySeat.getOrDefault(seat, List.of(seat));
    }

    public List<Seat> partnersOf(Seat seat) {
        return of(seat).stream().filter(not(seat::equals)).toList();
    }

    /** The number of the seat's team, from 1, in a game of teams. */
    public Optional<Integer> numberOf(Seat seat) {
        return partnerships().stream()
                .filter(team -> team.contains(seat))
                .findAny()
                .map(team -> all.indexOf(team) + 1);
    }

    private static Teams dealt(int teams, int players) {
        List<List<Seat>> all = Seat.forPlayers(teams).stream()
                .map(first -> Seat.forPlayers(players).stream()
                        .filter(seat -> seat.index() % teams == first.index())
                        .toList())
                .toList();
        return new Teams(all, BySeat.of(Seat.forPlayers(players), seat -> all.get(seat.index() % teams)));
    }
}
