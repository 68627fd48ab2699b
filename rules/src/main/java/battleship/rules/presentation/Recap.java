package battleship.rules.presentation;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The last exchange of fire in a few lines, for each kind of game. A player hears of their own turn and of the latest
 * reply, and of any replies between those in one line.
 */
enum Recap {
    /** Nobody replies, so the whole game is one turn, of which only the last shot is news. */
    ALONE {
        @Override
        Stream<Report> reports(Exchange exchange) {
            return exchange.oneByOne(
                    exchange.turns().stream().map(turn -> last(1, turn)).toList());
        }
    },
    AMONG_RACERS {
        @Override
        Stream<Report> summary(List<Event.Fired> replies, Seat you, News news) {
            return news.together(
                    replies,
                    Optional.empty(),
                    shots -> Message.of("news.others-fired").with("shots", shots));
        }
    },
    /** Of all their shots, a player wants only those at their own fleet. */
    AMONG_ENEMIES;

    private static final Map<Contest, Recap> OF_CONTEST =
            Map.of(Contest.SOLO, ALONE, Contest.RACE, AMONG_RACERS, Contest.BATTLE, AMONG_ENEMIES);

    /** With the departures since, each in its place. The viewer's own is in their status. */
    static List<Report> of(Exchange exchange) {
        View view = exchange.view();
        List<Report> fire = requireNonNull(OF_CONTEST.get(view.rules().contest()))
                .reports(exchange)
                .toList();
        int start = fire.stream().findFirst().map(Report::move).orElse(0);
        Stream<Report> departures = view.departures().stream()
                .filter(departure -> departure.move() >= start)
                .filter(departure -> view.you().stream().noneMatch(departure.seat()::equals))
                .flatMap(departure -> exchange.news().of(departure).stream());
        return Stream.concat(fire.stream(), departures)
                .sorted(comparingInt(Report::move))
                .toList();
    }

    /** A spectator, or a player who is out, hears of the last two turns. */
    Stream<Report> reports(Exchange exchange) {
        return exchange.view().you().stream()
                .filter(exchange.view().playing()::contains)
                .findAny()
                .map(you -> forPlayer(you, exchange))
                .orElseGet(() -> exchange.oneByOne(last(2, exchange.turns())));
    }

    Stream<Report> summary(List<Event.Fired> replies, Seat you, News news) {
        List<Event.Fired> incoming = replies.stream()
                .filter(reply -> reply.reached().contains(you))
                .map(reply -> reply.asItReached(you))
                .toList();
        return news.together(
                incoming, Optional.of(you), shots -> Message.of("news.incoming").with("shots", shots));
    }

    private Stream<Report> forPlayer(Seat you, Exchange exchange) {
        List<List<Event.Fired>> replies = exchange.replies();
        List<List<Event.Fired>> latest = last(1, replies);
        List<Event.Fired> between = replies.subList(0, replies.size() - latest.size()).stream()
                .flatMap(List::stream)
                .toList();
        return Stream.of(
                        exchange.oneByOne(exchange.ownTurn()),
                        summary(between, you, exchange.news()),
                        exchange.oneByOne(latest))
                .flatMap(reports -> reports);
    }

    private static <T> List<T> last(int count, List<T> all) {
        return all.subList(Math.max(0, all.size() - count), all.size());
    }
}
