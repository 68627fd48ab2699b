package battleship.rules.presentation;

import static java.util.Comparator.comparingInt;

import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways to tell the last exchange of fire in a few lines. The first that suits it is the one. */
enum Recap {
    /** A lone player hears of their last shot. */
    ALONE {
        @Override
        boolean suits(Exchange exchange) {
            return exchange.view().rules().contest() == Contest.SOLO;
        }

        @Override
        Stream<Report> reports(Exchange exchange) {
            return exchange.oneByOne(
                    exchange.turns().stream().map(turn -> last(1, turn)).toList());
        }
    },
    /** A spectator, or a player who is out. */
    ONLOOKER {
        @Override
        boolean suits(Exchange exchange) {
            return exchange.view().you().stream().noneMatch(exchange.view().playing()::contains);
        }

        @Override
        Stream<Report> reports(Exchange exchange) {
            return exchange.oneByOne(last(2, exchange.turns()));
        }
    },
    ONE_REPLY {
        @Override
        boolean suits(Exchange exchange) {
            return exchange.replies().size() <= 1;
        }
    },
    TWO_SHOTS_IN_REPLY {
        @Override
        boolean suits(Exchange exchange) {
            return Exchange.answers(exchange.replies()).stream()
                            .mapToInt(said -> said.cells().size())
                            .sum()
                    <= 2;
        }
    },
    CROWD_OF_RACERS {
        @Override
        boolean suits(Exchange exchange) {
            return exchange.view().rules().contest() == Contest.RACE;
        }

        @Override
        Stream<Report> replies(Exchange exchange) {
            return Stream.of(exchange.news()
                    .together(
                            exchange.replies().get(0).get(0),
                            Exchange.answers(exchange.replies()),
                            Optional.empty(),
                            shots -> Message.of("news.others-fired").with("shots", shots)));
        }
    },
    /** Of all their shots, a player wants only those at their own fleet. */
    CROWD_OF_ENEMIES {
        @Override
        boolean suits(Exchange exchange) {
            return exchange.view().rules().contest() == Contest.BATTLE;
        }

        @Override
        Stream<Report> replies(Exchange exchange) {
            Optional<Seat> you = exchange.view().you();
            List<Announcement> incoming = Exchange.answers(exchange.replies()).stream()
                    .filter(said -> said.reached().contains(you.orElseThrow()))
                    .map(said -> said.with(said.hits().stream()
                            .filter(hit -> hit.owner().equals(you))
                            .toList()))
                    .toList();
            return Stream.of(exchange.news()
                    .together(
                            exchange.replies().get(0).get(0),
                            incoming,
                            you,
                            shots -> Message.of("news.incoming")
                                    .with("count", shots.size())
                                    .with("shots", shots)));
        }
    };

    /** With the departures since, each in its place. The viewer's own is in their status. */
    static List<Report> of(Exchange exchange) {
        Recap way = Arrays.stream(values())
                .filter(each -> each.suits(exchange))
                .findFirst()
                .orElseThrow();
        List<Report> fire = way.reports(exchange).toList();
        int start = fire.stream().findFirst().map(Report::move).orElse(0);
        Stream<Report> departures = exchange.view().departures().stream()
                .filter(departure -> departure.move() >= start)
                .filter(departure -> exchange.view().you().stream().noneMatch(departure.seat()::equals))
                .flatMap(departure -> exchange.news().of(departure).stream());
        return Stream.concat(fire.stream(), departures)
                .sorted(comparingInt(Report::move))
                .toList();
    }

    abstract boolean suits(Exchange exchange);

    Stream<Report> reports(Exchange exchange) {
        return Stream.concat(exchange.oneByOne(exchange.ownTurn()), replies(exchange));
    }

    Stream<Report> replies(Exchange exchange) {
        return exchange.oneByOne(exchange.replies());
    }

    private static <T> List<T> last(int count, List<T> all) {
        return all.subList(Math.max(0, all.size() - count), all.size());
    }
}
